import {
  daysAfter,
  PRESENCE_KEPT_DAYS,
  presencePath,
  type PresenceDoc,
} from '@food-chain/rules-engine/documents';
import type { Moment } from '@food-chain/rules-engine/food-chain';
import type { Sighting } from '@food-chain/rules-engine/lobby';
import { Timestamp, type Firestore } from 'firebase-admin/firestore';
import type { Ledger } from './ledger.ts';

export async function readSightings(db: Firestore, uids: readonly string[]): Promise<Map<string, Sighting>> {
  if (uids.length === 0) return new Map();
  const snapshots = await db.getAll(...uids.map((uid) => db.doc(presencePath(uid))));
  return new Map(
    snapshots.flatMap((snapshot) => {
      const presence = snapshot.data() as PresenceDoc | undefined;
      return presence ? [[snapshot.id, { at: presence.at.toMillis(), tab: presence.tab }]] : [];
    }),
  );
}

/** A request shows that a tab is open. Heartbeats can only update the document that this writes. */
export function markSeen({ db, batch }: Ledger, uid: string, now: Moment): void {
  const presence: PresenceDoc = {
    at: Timestamp.fromMillis(now),
    tab: 'visible',
    expireAt: Timestamp.fromMillis(daysAfter(now, PRESENCE_KEPT_DAYS)),
  };
  batch.set(db.doc(presencePath(uid)), presence);
}
