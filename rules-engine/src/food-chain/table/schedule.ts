import type { Bot } from '../bots/bot.ts';
import type { Moment, Seat } from '../model/state.ts';
import type { Table } from './table.ts';

/** A deadline closes this long after it falls, so that a command committed just before it is not missed. */
export const CLOSING_MARGIN_MS = 50;

export type Due =
  | { readonly kind: 'bot'; readonly at: Moment; readonly seat: Seat; readonly bot: Bot }
  | { readonly kind: 'peeks' | 'deadline'; readonly at: Moment };

/** What happens next if no person acts. */
export function nextDue({ game, bots }: Table): Due | null {
  const { kind, peekOpensAt, deadline } = game.phase;
  if (kind === 'over') return null;
  let due: Due =
    peekOpensAt === null ? { kind: 'deadline', at: deadline } : { kind: 'peeks', at: peekOpensAt };
  bots.forEach((bot, index) => {
    const at = bot?.looks[0];
    if (bot && at !== undefined && at < due.at) due = { kind: 'bot', at, seat: index + 1, bot };
  });
  return due;
}

export function readyAt(due: Due): Moment {
  return due.kind === 'deadline' ? due.at + CLOSING_MARGIN_MS : due.at;
}
