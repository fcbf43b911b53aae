import { required } from '../../core/index.ts';
import type { Memories } from './ability-types.ts';
import { reaches, type GameEvent, type Happening, type LogEntry } from './events.ts';
import type { HouseRules } from './house.ts';
import { roleOf, type Area, type Role, type Ruleset } from './ruleset.ts';
import { isAlive, type Moment, type Phase, type Player, type Seat } from './state.ts';
import type { Statement } from './statement.ts';

export interface Game {
  readonly ruleset: Ruleset;
  readonly house: HouseRules;
  readonly phase: Phase;
  readonly players: readonly Player[];
  /** The memories that belong to the table, not to a player. */
  readonly abilities: Memories;
  /** Whether the only person at the table has skipped the rest of this phase. */
  readonly phaseSkipped: boolean;
  readonly log: readonly LogEntry[];
  readonly statements: readonly Statement[];
}

export function playerAt(game: Game, seat: Seat): Player {
  return required(game.players[seat - 1], 'player');
}

export function roleAt(game: Game, player: Player): Role {
  return roleOf(game.ruleset, player.role);
}

export function seatsWhere(game: Game, test: (player: Player) => boolean): Seat[] {
  return game.players.filter(test).map((player) => player.seat);
}

export function livingIn(game: Game, area: Area | null): Seat[] {
  return seatsWhere(game, (player) => isAlive(player) && player.area === area);
}

export function updatePlayer(game: Game, seat: Seat, changes: Partial<Player>): Game {
  return { ...game, players: game.players.with(seat - 1, { ...playerAt(game, seat), ...changes }) };
}

export function record(game: Game, at: Moment, happening: Happening, notes: Omit<LogEntry, 'event'>): Game {
  const event = { ...happening, at, round: game.phase.round };
  return { ...game, log: [...game.log, { event, ...notes }] };
}

export function eventsFor(game: Game, seat: Seat | null): GameEvent[] {
  return game.log.filter((entry) => reaches(entry.audience, seat)).map((entry) => entry.event);
}
