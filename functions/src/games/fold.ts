import { fail, ok, type Result } from '@food-chain/rules-engine/core';
import { SLOTS, type Answer } from '@food-chain/rules-engine/documents';
import { readCommand, type Moment, type Refusal, type Statement } from '@food-chain/rules-engine/food-chain';
import { catchUp, receive, type Table } from '@food-chain/rules-engine/food-chain/table';
import type { PendingCommand } from './pending-commands.ts';
import type { Person, StoredGame } from './stored-game.ts';

export interface Folded extends Pick<StoredGame, 'table' | 'people'> {
  /** The typed words that go with this pass's statements. They are sent on, and never stored in the game. */
  readonly texts: ReadonlyMap<Statement, string>;
}

/** Plays commands, bots' turns and the clock in time order, up to `now`. */
export function fold(stored: StoredGame, commands: readonly PendingCommand[], now: Moment): Folded {
  let { table, people } = stored;
  const texts = new Map<Statement, string>();

  for (const pending of commands.filter((command) => !isNudge(command))) {
    table = catchUp(table, pending.at, now);
    const taken = take(table, pending);
    if (taken.ok) {
      const statement = taken.value.table.game.statements[table.game.statements.length];
      if (statement && taken.value.text) texts.set(statement, taken.value.text);
      table = taken.value.table;
    }
    const { seat, nonce } = pending.fields;
    const sender = table.game.players.find((player) => player.seat === seat)?.person;
    const answer = {
      id: pending.ref.id,
      nonce: typeof nonce === 'number' ? nonce : null,
      refusal: taken.ok ? null : taken.error,
    };
    people = people.map((person, index) => (index === sender ? answered(person, answer) : person));
  }
  return { table: catchUp(table, now, now), people, texts };
}

function isNudge({ fields: { command } }: PendingCommand): boolean {
  return typeof command === 'object' && command !== null && 'type' in command && command.type === 'nudge';
}

function take(
  table: Table,
  { at, fields }: PendingCommand,
): Result<{ table: Table; text: string | null }, Refusal> {
  const { seat, phase } = fields;
  if (typeof seat !== 'number' || typeof phase !== 'string') return fail('malformed');
  const sent = readCommand(fields.command, fields.text);
  if (!sent.ok) return sent;
  const received = receive(table, { seat, phase, at, command: sent.value.command });
  return received.ok ? ok({ table: received.value, text: sent.value.text }) : received;
}

/** Keeps as many answers as one pass can bring, so that none is dropped before its sender could see it. */
function answered(person: Person, answer: Answer): Person {
  return { ...person, answers: [...person.answers, answer].slice(-SLOTS.commandsPerPhase) };
}
