import { playerPath } from '@food-chain/rules-engine/documents';
import type { Firestore, WriteBatch } from 'firebase-admin/firestore';
import { stillSeated, type LoadedGame } from './stored-game.ts';

/** Frees those who have just left or finished, unless their record already names another game. */
export async function releasePlayers(
  db: Firestore,
  batch: WriteBatch,
  before: LoadedGame,
  after: LoadedGame,
): Promise<void> {
  const staying = stillSeated(after);
  const freed = stillSeated(before).filter((uid) => !staying.includes(uid));
  if (freed.length === 0) return;
  for (const record of await db.getAll(...freed.map((uid) => db.doc(playerPath(uid))))) {
    if (record.get('currentGame') !== after.id) continue;
    batch.update(record.ref, { currentGame: null }, { lastUpdateTime: record.updateTime });
  }
}
