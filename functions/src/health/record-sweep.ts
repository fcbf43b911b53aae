import { dayOf } from '@food-chain/rules-engine/core';
import { LAST_SWEEP, openOrNull, type SweepDoc } from '@food-chain/rules-engine/documents';
import { FieldValue, type Firestore } from 'firebase-admin/firestore';
import { addToDay } from './days.ts';

/** After a longer gap, nothing is known of what ran in between. */
const LONGEST_GAP_MS = 2 * 60_000;

export async function recordSweep(
  db: Firestore,
  { failed, games }: Pick<SweepDoc, 'failed' | 'games'>,
): Promise<void> {
  const stored = await db.doc(LAST_SWEEP.path()).get();
  const last = openOrNull(LAST_SWEEP, stored.data());
  const at = stored.readTime.toMillis();
  const lastFailure = failed.length > 0 ? { at, steps: failed } : (last?.lastFailure ?? null);
  const batch = db.batch().set(stored.ref, { at, failed, lastFailure, games } satisfies SweepDoc);
  if (last && games?.running)
    addToDay(db, batch, dayOf(at), { busyMs: FieldValue.increment(Math.min(at - last.at, LONGEST_GAP_MS)) });
  await batch.commit();
}
