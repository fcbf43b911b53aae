import { viewsPath } from '@food-chain/rules-engine/documents';
import type { DocumentSnapshot, Firestore } from 'firebase-admin/firestore';
import { releaseFromLostGame } from '../matchmaking/lost-game.ts';
import type { LoadedGame } from './stored-game.ts';

const LONGEST_STALL_MS = 2 * 60_000;

/** Whether the engine keeps failing on a game. An error with a code comes from Firestore, and may well pass. */
export function isBeyondRepair({ readTime, wakeAt }: LoadedGame, error: unknown): boolean {
  const isFromFirestore = error instanceof Error && 'code' in error;
  return !isFromFirestore && readTime.toMillis() - (wakeAt ?? Infinity) > LONGEST_STALL_MS;
}

/**
 * Frees and tells the players of a game that was deleted or damaged, and deletes their views. A damaged game is
 * kept for the operator to look at. It is marked as over last, so that the sweep repeats whatever failed before.
 */
export async function giveUpGame(db: Firestore, { id, ref, updateTime }: DocumentSnapshot): Promise<void> {
  await releaseFromLostGame(db, id);
  const views = await db.collection(viewsPath(id)).select().get();
  const batch = db.batch();
  for (const view of views.docs) batch.delete(view.ref);
  if (updateTime) batch.update(ref, { phase: 'over', wakeAt: null }, { lastUpdateTime: updateTime });
  if (updateTime || !views.empty) await batch.commit();
}
