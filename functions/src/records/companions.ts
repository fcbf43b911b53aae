import { COMPANIONS, daysAfter, openDocument } from '@food-chain/rules-engine/documents';
import type { Moment } from '@food-chain/rules-engine/food-chain';
import { REMEMBERED_DAYS, stillRemembered, type Meeting } from '@food-chain/rules-engine/food-chain/record';
import { Timestamp, type DocumentSnapshot, type Firestore, type WriteBatch } from 'firebase-admin/firestore';
import { writeIfUnchanged } from '../conflict.ts';

export interface Companions {
  readonly meetings: readonly Meeting[];
  /** Adds to them, if they are still as they were loaded. */
  add(batch: WriteBatch, more: readonly Meeting[]): void;
}

export async function loadCompanions(db: Firestore, uid: string, now: Moment): Promise<Companions> {
  const snapshot: DocumentSnapshot = await db.doc(COMPANIONS.path(uid)).get();
  const opened = openDocument(COMPANIONS, snapshot.data());
  const meetings = opened.ok ? stillRemembered(opened.value.meetings, now) : [];
  return {
    meetings,
    add(batch, more) {
      if (!opened.ok && opened.error.kind === 'newer') return;
      writeIfUnchanged(batch, snapshot, {
        version: COMPANIONS.version,
        meetings: stillRemembered([...meetings, ...more], now),
        expireAt: Timestamp.fromMillis(daysAfter(now, REMEMBERED_DAYS)),
      });
    },
  };
}
