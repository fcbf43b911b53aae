import { fail, ok, type Result } from '@food-chain/rules-engine/core';
import { AWAY_AFTER_MS, HOST_SEAT, SLOTS, type Answer } from '@food-chain/rules-engine/documents';
import {
  HOST_ORDERS,
  readCommand,
  type Moment,
  type Refusal,
  type Seat,
  type Statement,
} from '@food-chain/rules-engine/food-chain';
import {
  hearLine,
  playUntil,
  receive,
  setAway,
  skippingFaults,
  takeOrder,
  type Table,
} from '@food-chain/rules-engine/food-chain/table';
import * as logger from 'firebase-functions/logger';
import type { ChatLine } from './chat-lines.ts';
import type { PendingCommand } from './pending-commands.ts';
import { seatHolders, type LoadedGame, type Person, type StoredGame } from './stored-game.ts';

/** A person's whisper. Its words are sent on, and never stored in the game. */
export interface Whispered {
  readonly commandId: string;
  readonly text: string;
}

export interface Played extends Pick<StoredGame, 'table' | 'people'> {
  readonly whispers: ReadonlyMap<Statement, Whispered>;
  /** Whether a bot's turn or a step of the clock fell due. */
  readonly wasDue: boolean;
  /** Whether the person at a practice table left during the meeting. Nothing after that is played. */
  readonly isAbandoned: boolean;
}

/** Enough for all that one pass can bring, so that no answer is dropped before its sender could see it. */
const ANSWERS_KEPT = SLOTS.commandsPerPhase + SLOTS.whispers;

/** Plays people's commands and lines, the bots' turns and the clock in time order, up to `now`. It touches no database. */
export function playInputs(
  { id: gameId, table, people, origin }: LoadedGame,
  inputs: readonly (PendingCommand | ChatLine)[],
  now: Moment,
): Played {
  const play = skippingFaults((error, seat) => logger.error('A bot lost its turn', error, { gameId, seat }));
  const playDue = (before: Played, until: Moment): Played => {
    const after = playUntil(before.table, until, now, play);
    return after === before.table ? before : { ...before, table: after, wasDue: true };
  };

  let played: Played = { table, people, whispers: new Map(), wasDue: false, isAbandoned: false };
  // The sort is stable, so commands within one millisecond stay in commit order.
  for (const input of inputs.toSorted((a, b) => a.at - b.at)) {
    played = playDue(played, input.at);
    played = 'sent' in input ? playCommand(played, input) : playLine(played, input);
    const { phase, players } = played.table.game;
    if (origin.kind === 'practice' && phase.kind === 'meeting' && players.some(({ left }) => left))
      return { ...played, isAbandoned: true };
  }
  return playDue(played, now);
}

function playLine(played: Played, line: ChatLine): Played {
  const present = markPresent(played, line.seat, line.at);
  return { ...present, table: hearLine(present.table, line) };
}

function playCommand(played: Played, { ref, at, sent }: PendingCommand): Played {
  const order = sent?.seat === HOST_SEAT && HOST_ORDERS.find((type) => isOfType(sent.command, type));
  if (order) return { ...played, table: takeOrder(played.table, { order, at }) };
  if (!sent || !played.table.game.players[sent.seat - 1]) return played;
  if (isOfType(sent.command, 'away')) return markAway(played, sent.seat, at);
  const present = markPresent(played, sent.seat, at);
  if (isOfType(sent.command, 'nudge')) return present;

  const taken = take(present.table, sent, at);
  const answer: Answer = { id: ref.id, nonce: sent.nonce, refusal: taken.ok ? null : taken.error };
  const answered = changePerson(present, sent.seat, ({ answers }) => ({
    answers: [...answers, answer].slice(-ANSWERS_KEPT),
  }));
  if (!taken.ok) return answered;

  const { table, text } = taken.value;
  const whisper = table.game.statements[present.table.game.statements.length];
  if (!whisper) return { ...answered, table };
  const whispers = new Map(answered.whispers).set(whisper, { commandId: ref.id, text: text ?? '' });
  return { ...answered, table, whispers };
}

function isOfType(command: unknown, type: string): boolean {
  return typeof command === 'object' && command !== null && 'type' in command && command.type === type;
}

function take(
  table: Table,
  { seat, phase, ...raw }: NonNullable<PendingCommand['sent']>,
  at: Moment,
): Result<{ table: Table; text: string | null }, Refusal> {
  const read = readCommand(raw.command, raw.text);
  if (!read.ok) return read;
  const { command, text } = read.value;
  // A person's open line is a message. As a command, bots would hear what no person could read.
  if (command.type === 'say') return fail('malformed');
  const received = receive(table, { seat, phase, at, command }, text);
  return received.ok ? ok({ table: received.value, text }) : received;
}

function markPresent(played: Played, seat: Seat, at: Moment): Played {
  const table = setAway(played.table, { seat, away: false, at });
  return changePerson({ ...played, table }, seat, () => ({ actedAt: at }));
}

/** The player may have sent something since the timer found their page silent. */
function markAway(played: Played, seat: Seat, at: Moment): Played {
  const isSilent = seatHolders(played).some(
    (holder) => holder.seat === seat && holder.actedAt < at - AWAY_AFTER_MS,
  );
  return isSilent ? { ...played, table: setAway(played.table, { seat, away: true, at }) } : played;
}

function changePerson(played: Played, seat: Seat, change: (person: Person) => Partial<Person>): Played {
  const index = played.table.game.players[seat - 1]?.person;
  const people = played.people.map((person, each) =>
    each === index ? { ...person, ...change(person) } : person,
  );
  return { ...played, people };
}
