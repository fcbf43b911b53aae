import type { Moment, Seat } from '../model/state.ts';
import type { TalkTurn } from './floor.ts';
import type { Table } from './table.ts';

/** A deadline closes this long after it falls, so that a command committed just before it is not missed. */
export const CLOSING_MARGIN_MS = 50;

export type Due =
  | { readonly kind: 'look'; readonly at: Moment; readonly seat: Seat }
  | { readonly kind: 'talk'; readonly at: Moment; readonly turn: TalkTurn }
  | { readonly kind: 'unpause' | 'peeks' | 'deadline'; readonly at: Moment };

/** What happens next if no person acts. */
export function nextDue({ game, bots, floor }: Table): Due | null {
  const { kind, peekOpensAt, deadline, pausedUntil } = game.phase;
  if (kind === 'over') return null;
  let due: Due =
    peekOpensAt === null ? { kind: 'deadline', at: deadline } : { kind: 'peeks', at: peekOpensAt };
  if (pausedUntil !== undefined) due = { kind: 'unpause', at: pausedUntil };
  bots.forEach((bot, index) => {
    const at = bot?.looks[0];
    if (at !== undefined && at < due.at) due = { kind: 'look', at, seat: index + 1 };
  });
  const [turn] = floor;
  return turn && turn.at < due.at ? { kind: 'talk', at: turn.at, turn } : due;
}

export function readyAt(due: Due): Moment {
  return due.kind === 'deadline' ? due.at + CLOSING_MARGIN_MS : due.at;
}
