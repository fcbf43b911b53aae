import type { Signal } from '../model/signal.ts';
import type { Moment, Seat } from '../model/state.ts';
import type { Chat, Statement } from '../model/statement.ts';
import type { Table } from './table.ts';

interface Words {
  readonly text: string;
  readonly signals: readonly Signal[];
}

/** What a player reads in the log. Everyone gets the notice of a whisper, and only its two ends get the words. */
export type Message = Chat & { readonly seat: Seat; readonly at: Moment } & (
    | ({ readonly kind: 'chat' } & Words)
    | ({ readonly kind: 'whisper'; readonly target: Seat } & Words)
    | { readonly kind: 'whisper-notice'; readonly target: Seat }
  );

/**
 * The messages to post for what was said since `before`: the bots' lines that a person can read, and whispers with
 * their notices. `typed` holds the words of people's whispers. A person's open line is a message already.
 */
export function messagesBetween(
  before: Table,
  after: Table,
  typed: ReadonlyMap<Statement, string>,
): Message[] {
  const { statements, players } = after.game;
  const first = before.game.statements.length;
  return statements.slice(first).flatMap((statement, offset): Message[] => {
    const { seat, at, channel, to, signals, whisperedTo: target } = statement;
    const text =
      typed.get(statement) ?? after.botLines.findLast((line) => line.statement === first + offset)?.text;
    const words = text === undefined ? [] : [{ seat, at, channel, to, text, signals }];
    if (target === null) return words.map((line) => ({ kind: 'chat', ...line }));
    return [
      { kind: 'whisper-notice', seat, at, channel, to: players.map((player) => player.seat), target },
      ...words.map((line): Message => ({ kind: 'whisper', ...line, target })),
    ];
  });
}
