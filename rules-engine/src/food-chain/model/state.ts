import { required, type Bilingual } from '../../core/index.ts';
import type { LogEntry } from './events.ts';
import { roleOf, type Area, type Role, type RoleId, type Ruleset } from './ruleset.ts';
import type { Statement } from './statement.ts';

/** A place at the table, counted from 1, as players see and type it. */
export type Seat = number;

/** Milliseconds since the epoch. */
export type Moment = number;

export interface Phase {
  readonly kind: 'meeting' | 'move' | 'round' | 'blame' | 'over';
  /** 0 in the meeting; the last round from blame time on. */
  readonly round: number;
  readonly openedAt: Moment;
  readonly deadline: Moment;
  /** Set while the meeting is waiting for peeking to open. */
  readonly peekOpensAt: Moment | null;
}

export interface Death {
  readonly round: number;
  readonly cause: 'eaten' | 'backfire' | 'venom' | 'starved';
  readonly by: Seat | null;
}

export interface Peek {
  readonly target: Seat;
  readonly seen: RoleId;
}

export interface Player {
  readonly seat: Seat;
  readonly nickname: Bilingual;
  readonly role: RoleId;
  /** Which of the people who started the game sat here; null for a bot's seat. */
  readonly person: number | null;
  readonly left: boolean;
  readonly askedToFastForward: boolean;
  readonly disguise: RoleId | null;
  readonly prediction: Seat | null;
  readonly peeks: readonly Peek[];
  /** The area chosen for the coming round. */
  readonly choice: Area | null;
  /** Where the latest round was spent. */
  readonly area: Area | null;
  readonly attacksUsed: number;
  readonly ate: boolean;
  readonly hunger: number;
  readonly death: Death | null;
}

export interface Game {
  readonly ruleset: Ruleset;
  readonly phase: Phase;
  readonly players: readonly Player[];
  /** Whether the whole alliance stood together as this round opened. */
  readonly allianceGathered: boolean;
  /** Whether the only person at the table has skipped the rest of this phase. */
  readonly phaseSkipped: boolean;
  readonly log: readonly LogEntry[];
  readonly statements: readonly Statement[];
}

/** `meeting`, `move1`, `round1` … `blame`, `over`. A command names the phase that it is meant for. */
export function phaseId({ kind, round }: Pick<Phase, 'kind' | 'round'>): string {
  return kind === 'move' || kind === 'round' ? `${kind}${round}` : kind;
}

export function isDecided({ kind }: Pick<Phase, 'kind'>): boolean {
  return kind === 'blame' || kind === 'over';
}

export function playerAt(game: Game, seat: Seat): Player {
  return required(game.players[seat - 1], 'player');
}

export function roleAt(game: Game, player: Player): Role {
  return roleOf(game.ruleset, player.role);
}

export function isAlive(player: Player): boolean {
  return player.death === null;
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
