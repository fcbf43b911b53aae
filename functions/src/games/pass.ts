import { isDecided, phaseId } from '@food-chain/rules-engine/food-chain';
import type { Firestore } from 'firebase-admin/firestore';
import * as logger from 'firebase-functions/logger';
import { fold } from './fold.ts';
import { writeMessages } from './messages.ts';
import { pendingCommands } from './pending-commands.ts';
import { releasePlayers, writeRecords } from './records.ts';
import { loadGame, saveGame, type LoadedGame } from './stored-game.ts';
import { writeViews } from './views.ts';

export interface Pass {
  readonly before: LoadedGame;
  readonly after: LoadedGame;
}

/** Brings a game up to the present in one commit, which fails if the game changed in the meantime. */
export async function runPass(db: Firestore, gameId: string): Promise<Pass | null> {
  // In this order, never in parallel: commands read before the game may be ones that it has already applied.
  const before = await loadGame(db, gameId);
  if (!before) return null;
  const commands = await pendingCommands(db, gameId, before.readTime);

  const { table, people, texts } = fold(before, commands, before.readTime.toMillis());
  if (table === before.table && commands.length === 0) return { before, after: before };
  const after = { ...before, table, people, revision: before.revision + 1 };

  const batch = db.batch();
  saveGame(db, batch, after);
  for (const { ref } of commands) batch.update(ref, { pending: false });
  writeViews(db, batch, before, after);
  writeMessages(db, batch, before, after, texts);
  await releasePlayers(db, batch, before, after);
  if (isDecided(table.game.phase) && !isDecided(before.table.game.phase)) writeRecords(db, batch, after);
  await batch.commit();

  const phase = phaseId(table.game.phase);
  if (phase !== phaseId(before.table.game.phase)) {
    const lateMs = table.game.phase.openedAt - before.table.game.phase.deadline;
    logger.info('Phase opened', { gameId, phase, lateMs });
  }
  return { before, after };
}
