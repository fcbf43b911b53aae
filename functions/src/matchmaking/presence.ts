import {
  daysAfter,
  openOrNull,
  PRESENCE,
  PRESENCE_KEPT_DAYS,
  presencePath,
} from '@food-chain/rules-engine/documents';
import type { Moment } from '@food-chain/rules-engine/food-chain';
import type { Sighting } from '@food-chain/rules-engine/lobby';
import { FieldValue, Timestamp, type Firestore } from 'firebase-admin/firestore';
import type { Ledger } from './ledger.ts';

export async function readSightings(db: Firestore, uids: readonly string[]): Promise<Map<string, Sighting>> {
  if (uids.length === 0) return new Map();
  const snapshots = await db.getAll(...uids.map((uid) => db.doc(presencePath(uid))));
  return new Map(
    snapshots.flatMap((snapshot) => {
      const presence = openOrNull(PRESENCE, snapshot.data());
      return presence ? [[snapshot.id, { at: presence.at.toMillis(), tab: presence.tab }]] : [];
    }),
  );
}

/** A request shows that a tab is open. Heartbeats can only update the document that this writes. */
export function markSeen({ db, batch }: Ledger, uid: string, now: Moment, isNewDay: boolean): void {
  const presence = {
    at: Timestamp.fromMillis(now),
    tab: 'visible',
    // Adding nothing keeps a count, and turns anything else into 0.
    beats: isNewDay ? 0 : FieldValue.increment(0),
    expireAt: Timestamp.fromMillis(daysAfter(now, PRESENCE_KEPT_DAYS)),
  };
  batch.set(db.doc(presencePath(uid)), presence, { merge: true });
}
