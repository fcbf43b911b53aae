import {
  adminQuery,
  openDocument,
  PLAYER,
  QUERIES,
  type PlayerDoc,
} from '@food-chain/rules-engine/documents';
import type { Moment } from '@food-chain/rules-engine/food-chain';
import type { Firestore } from 'firebase-admin/firestore';
import { retryOnConflict } from '../conflict.ts';

/** What changes in the record of a player whose game has been deleted or damaged. */
export function afterLostGame(now: Moment): Pick<PlayerDoc, 'currentGame' | 'notice'> {
  return { currentGame: null, notice: { kind: 'game-lost', at: now, code: null, name: null } };
}

/** Frees and tells everyone who is still seated at a game that has been deleted or damaged. Safe to repeat. */
export function releaseFromLostGame(db: Firestore, gameId: string): Promise<void> {
  return retryOnConflict(async () => {
    const { docs, readTime } = await adminQuery(db, QUERIES.playersAt(gameId)).get();
    const batch = db.batch();
    for (const record of docs) {
      const opened = openDocument(PLAYER, record.data());
      if (!opened.ok && opened.error.kind === 'newer') continue;
      batch.update(record.ref, afterLostGame(readTime.toMillis()), { lastUpdateTime: record.updateTime });
    }
    if (docs.length > 0) await batch.commit();
  });
}
