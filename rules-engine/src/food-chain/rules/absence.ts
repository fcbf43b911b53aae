import type { Deed } from '../model/events.ts';
import { playerAt, record, updatePlayer, type Game } from '../model/game.ts';
import { isHeldByPerson, type Moment, type Player, type Seat } from '../model/state.ts';
import type { Command } from './commands.ts';

/** A person's page has gone silent, or is back. */
export interface Absence {
  readonly seat: Seat;
  readonly away: boolean;
  readonly at: Moment;
}

/** Gives the same game if this changes nothing. */
export function markAbsence(game: Game, { seat, away }: Absence): Game {
  const player = playerAt(game, seat);
  const isPlayedByPerson = isHeldByPerson(player) && game.phase.kind !== 'over';
  return isPlayedByPerson && player.away !== away ? updatePlayer(game, seat, { away }) : game;
}

export function isDeed(command: Command): command is Command & Deed {
  return ['peek', 'use', 'move', 'attack'].includes(command.type);
}

/** A player who is away is told of each thing that the bot does in their seat. */
export function noteIfMinded(game: Game, { seat, away }: Player, command: Command, at: Moment): Game {
  if (!away || !isDeed(command)) return game;
  return record(game, at, { type: 'minded', deed: command }, { audience: { only: [seat] } });
}
