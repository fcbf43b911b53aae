import { randomInt, randomUUID } from 'node:crypto';
import { openStream, Random, required } from '@food-chain/rules-engine/core';
import { MESSAGE, slotId, SLOTS, slotsInChannel, WHISPER_SCOPE } from '@food-chain/rules-engine/documents';
import { isForReplay, type Statement } from '@food-chain/rules-engine/food-chain';
import { messagesBetween, type Message } from '@food-chain/rules-engine/food-chain/table';
import { FieldValue, type Firestore, type WriteBatch } from 'firebase-admin/firestore';
import * as logger from 'firebase-functions/logger';
import { retryOnConflict } from '../conflict.ts';
import type { Whispered } from './play-inputs.ts';
import { readerOf, type LoadedGame } from './stored-game.ts';

/** Adds the whispers made since `before`, each with its notice, to a batch. Returns the bots' open lines. */
export function writeWhispers(
  db: Firestore,
  batch: WriteBatch,
  before: LoadedGame,
  after: LoadedGame,
  whispers: ReadonlyMap<Statement, Whispered>,
): Message[] {
  const typed = new Map([...whispers].map(([statement, { text }]) => [statement, text]));
  const messages = messagesBetween(before.table, after.table, typed);
  const unposted = [...whispers];
  // One commit cannot create an id twice. An id that an earlier commit took makes the pass start again.
  const slots = new Random(openStream(randomUUID(), 'slots')).shuffle([...Array(SLOTS.whispers).keys()]);

  /** A person's whisper takes its command's id, by which their page knows it. A bot's takes one like it. */
  const idOfWhisper = ({ seat, at }: Message): string => {
    const index = unposted.findIndex(([statement]) => statement.seat === seat && statement.at === at);
    const commandId = index < 0 ? undefined : unposted.splice(index, 1)[0]?.[1].commandId;
    if (commandId?.startsWith(WHISPER_SCOPE)) return commandId;
    return slotId(WHISPER_SCOPE, seat, required(slots.pop(), 'slot'));
  };

  let whisperId = '';
  for (const message of messages.filter(({ kind }) => kind !== 'chat')) {
    // A notice comes just before its whisper. The two get the same `at`, so their ids keep them in that order.
    const isNotice = message.kind === 'whisper-notice';
    if (isNotice) whisperId = idOfWhisper(message);
    const id = isNotice ? `notice-${whisperId}` : whisperId;
    batch.create(db.doc(MESSAGE.path(after.id, id)), fieldsOf(after, message));
  }
  return messages.filter(({ kind }) => kind === 'chat');
}

/**
 * Writes each line alone, in a random free slot, as a person's page does. In the game's commit, it would share its
 * time with a view or another line, and show its speaker for a bot. A line that cannot be written is dropped.
 */
export async function postBotLines(
  db: Firestore,
  game: LoadedGame,
  lines: readonly Message[],
): Promise<void> {
  for (const line of lines) {
    await retryOnConflict(() => {
      const id = slotId(line.channel, line.seat, randomInt(slotsInChannel(line.channel)));
      return db.doc(MESSAGE.path(game.id, id)).create(fieldsOf(game, line));
    }).catch((error: unknown) => logger.warn('A bot’s line was dropped', error, { gameId: game.id }));
  }
}

function fieldsOf(game: LoadedGame, message: Message): Record<string, unknown> {
  const { kind, seat, channel } = message;
  return {
    kind,
    seat,
    channel,
    to: message.to.map((listener) => readerOf(game, listener)),
    ...('target' in message && { target: message.target }),
    ...('text' in message && { text: message.text, signals: message.signals }),
    ...(message.kind === 'chat' && { forReplay: isForReplay(message) }),
    at: FieldValue.serverTimestamp(),
    expireAt: game.expireAt,
  };
}
