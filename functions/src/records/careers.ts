import {
  CAREER,
  careerIn,
  HISTORY,
  historyPath,
  LEADER,
  openDocument,
  openOrNull,
} from '@food-chain/rules-engine/documents';
import { pointsOf, type Career } from '@food-chain/rules-engine/food-chain/record';
import { FieldValue, type DocumentSnapshot, type Firestore, type WriteBatch } from 'firebase-admin/firestore';
import { writeIfUnchanged } from '../conflict.ts';

export interface LoadedCareer {
  readonly uid: string;
  readonly career: Career;
  readonly snapshot: DocumentSnapshot;
  /** One from a newer release is never rewritten. */
  readonly state: 'sound' | 'rebuilt' | 'newer';
}

export async function loadCareer(db: Firestore, uid: string): Promise<LoadedCareer> {
  const snapshot = await db.doc(CAREER.path(uid)).get();
  const opened = openDocument(CAREER, snapshot.data());
  if (opened.ok) return { uid, snapshot, career: opened.value, state: 'sound' };
  const { docs } = await db.collection(historyPath(uid)).get();
  const career = careerIn(docs.flatMap((game) => openOrNull(HISTORY, game.data()) ?? []));
  return { uid, snapshot, career, state: opened.error.kind === 'newer' ? 'newer' : 'rebuilt' };
}

/** The batch then commits only if the career is still as it was loaded. The leaderboard follows it. */
export function saveCareer(db: Firestore, batch: WriteBatch, loaded: LoadedCareer, career: Career): void {
  if (loaded.state === 'newer') return;
  writeIfUnchanged(batch, loaded.snapshot, { version: CAREER.version, ...career });
  const { games } = career.rating;
  if (games === (loaded.state === 'sound' ? loaded.career.rating.games : 0)) return;
  batch.set(db.doc(LEADER.path(loaded.uid)), { points: pointsOf(career.rating), games }, { merge: true });
}

/** For a batch that adds old games to a history. The time makes any save that is under way start again. */
export function discardCareer(db: Firestore, batch: WriteBatch, uid: string): void {
  batch.set(db.doc(CAREER.path(uid)), { discardedAt: FieldValue.serverTimestamp() });
}
