import type { Bot } from '../bots/bot.ts';
import type { Moment, Seat } from '../state.ts';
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
  return bots.reduce<Due>(
    (earliest, bot, index) =>
      bot && bot.wakeAt !== null && bot.wakeAt < earliest.at
        ? { kind: 'bot', at: bot.wakeAt, seat: index + 1, bot }
        : earliest,
    peekOpensAt === null ? { kind: 'deadline', at: deadline } : { kind: 'peeks', at: peekOpensAt },
  );
}

export function readyAt(due: Due): Moment {
  return due.kind === 'deadline' ? due.at + CLOSING_MARGIN_MS : due.at;
}

/** When the table next needs advancing; null once the game is over. */
export function wakeAt(table: Table): Moment | null {
  const due = nextDue(table);
  return due && readyAt(due);
}
