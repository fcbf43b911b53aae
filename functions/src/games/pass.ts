import { required } from '@food-chain/rules-engine/core';
import { gamePath } from '@food-chain/rules-engine/documents';
import { isAborted, isDecided } from '@food-chain/rules-engine/food-chain';
import type { Firestore, QuerySnapshot } from 'firebase-admin/firestore';
import * as logger from 'firebase-functions/logger';
import { writeRecords } from '../records/write-records.ts';
import { countDelay } from '../health/delays.ts';
import { afterHearing, recentLines, unheard } from './chat-lines.ts';
import { giveUpGame, isBeyondRepair } from './lost-game.ts';
import { postBotLines, writeWhispers } from './messages.ts';
import { commandsIn, pendingQuery, type PendingCommand } from './pending-commands.ts';
import { playInputs } from './play-inputs.ts';
import { releasePlayers } from './release.ts';
import { openGame, saveGame, type LoadedGame } from './stored-game.ts';
import { writeViews } from './views.ts';

export interface Pass {
  readonly before: LoadedGame;
  /** The same as `before` if there was nothing to commit. */
  readonly after: LoadedGame;
}

/** What a timer knows without reading: the game, and the commands that were pending at some time after its last commit. */
export interface Overheard {
  readonly game: LoadedGame;
  readonly pending: QuerySnapshot;
}

/**
 * One pass reads a game, plays it up to the present and commits, unless the game has changed in the meantime.
 * Resolves to null if the game is gone.
 */
export async function runPass(db: Firestore, gameId: string): Promise<Pass | null> {
  // The game comes first, never in parallel: commands read before it may be ones that it has already applied.
  const snapshot = await db.doc(gamePath(gameId)).get();
  const before = openGame(snapshot);
  if (!before) return giveUpGame(db, snapshot).then(() => null);
  try {
    return await playAndCommit(db, before, pendingQuery(db, gameId).get());
  } catch (error) {
    if (!isBeyondRepair(before, error)) throw error;
    logger.error('A game that could not be played on was given up', error, { gameId });
    return giveUpGame(db, snapshot).then(() => null);
  }
}

/** A pass without its first two reads. The commit's precondition shows that the game still stood so at their time. */
export function runPassOn(db: Firestore, { game, pending }: Overheard): Promise<Pass | null> {
  return playAndCommit(db, { ...game, readTime: pending.readTime }, pending);
}

async function playAndCommit(
  db: Firestore,
  before: LoadedGame,
  reading: QuerySnapshot | Promise<QuerySnapshot>,
): Promise<Pass | null> {
  const [pending, lines] = await Promise.all([reading, recentLines(db, before)]);
  const commands = commandsIn(pending, before.readTime);
  const now = before.readTime.toMillis();

  const played = playInputs(before, [...commands, ...unheard(before.heard, lines)], now);
  // Lines alone are not worth a commit: the next pass hears them at their own times, with the same result.
  const isDue = played.wasDue || (before.wakeAt ?? Infinity) < now;
  if (commands.length === 0 && !isDue && !before.isOutdated) return { before, after: before };

  const { table, people } = played;
  const changed = { ...before, table, people, heard: afterHearing(before.heard, lines, now) };
  if (played.isAbandoned) return discard(db, before, changed).then(() => null);

  const batch = db.batch();
  const saved = saveGame(db, batch, changed);
  for (const { ref, updateTime } of commands)
    batch.update(ref, { pending: false }, { lastUpdateTime: updateTime });
  writeViews(db, batch, before, saved);
  const botLines = writeWhispers(db, batch, before, saved, played.whispers);
  await releasePlayers(db, batch, before, saved);
  if (isDecided(table.game.phase) && !isDecided(before.table.game.phase) && !isAborted(table.game))
    await writeRecords(db, batch, saved);
  const [written] = await batch.commit();

  const after = { ...saved, updateTime: required(written, 'write of the game').writeTime };
  logPass({ before, after }, commands);
  for (const { at } of commands) countDelay(db, after.updateTime.toMillis() - at);
  await postBotLines(db, after, botLines);
  return { before, after };
}

/** Frees the player of an abandoned practice game, and keeps nothing of it. */
async function discard(db: Firestore, before: LoadedGame, abandoned: LoadedGame): Promise<void> {
  const game = db.doc(gamePath(before.id));
  const batch = db.batch().delete(game, { lastUpdateTime: before.updateTime });
  writeViews(db, batch, before, abandoned);
  await releasePlayers(db, batch, before, abandoned);
  await batch.commit();
  await db.recursiveDelete(game);
}

function logPass({ before, after }: Pass, commands: readonly PendingCommand[]): void {
  const { id: gameId, phase, updateTime } = after;
  for (const { at } of commands)
    logger.info('Command answered', { gameId, delayMs: updateTime.toMillis() - at });
  if (phase === before.phase) return;
  const lateMs = after.table.game.phase.openedAt - before.table.game.phase.deadline;
  logger.info('Phase opened', { gameId, phase, lateMs });
}
