import { adminQuery, DAILY_ATTEMPT, openOrNull, QUERIES } from '@food-chain/rules-engine/documents';
import type { DocumentReference, Firestore, QueryDocumentSnapshot } from 'firebase-admin/firestore';
import { retryOnConflict, writeIfUnchanged } from '../../conflict.ts';
import type { Holding } from '../holding.ts';

async function attemptsOf(db: Firestore, uid: string): Promise<QueryDocumentSnapshot[]> {
  return (await adminQuery(db, QUERIES.dailyAttemptsOf(uid)).get()).docs;
}

export const dailyAttempts: Holding = {
  export: async (db, uid) => (await attemptsOf(db, uid)).map((found) => found.data()),
  async merge(db, from, into) {
    for (const { ref } of await attemptsOf(db, from)) await retryOnConflict(() => move(db, ref, into));
  },
  async erase(db, uid) {
    await Promise.all((await attemptsOf(db, uid)).map(({ ref }) => ref.delete()));
  },
  async rename(db, uid, name) {
    await retryOnConflict(async () =>
      Promise.all((await attemptsOf(db, uid)).map(({ ref }) => ref.update({ name }))),
    );
  },
};

/** Of two attempts at one board, the first to finish stays, so that merging is no way to keep the better score. */
async function move(db: Firestore, ref: DocumentReference, into: string): Promise<void> {
  const found = await ref.get();
  const leaving = openOrNull(DAILY_ATTEMPT, found.data());
  if (!leaving) return;
  const place = await db.doc(DAILY_ATTEMPT.path(leaving.board, into)).get();
  const staying = openOrNull(DAILY_ATTEMPT, place.data());
  const batch = db.batch().delete(ref, { lastUpdateTime: found.updateTime });
  if (!staying || (leaving.result?.at ?? Infinity) < (staying.result?.at ?? Infinity)) {
    writeIfUnchanged(batch, place, { ...leaving, uid: into });
  }
  await batch.commit();
}
