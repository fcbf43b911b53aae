import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  daysAfter,
  openOrNull,
  REPORT,
  REPORT_KEPT_DAYS,
  type ReportDoc,
  type ReportedLine,
} from '@food-chain/rules-engine/documents';
import type { Moment } from '@food-chain/rules-engine/food-chain';
import {
  Timestamp,
  type DocumentReference,
  type DocumentSnapshot,
  type Firestore,
  type WriteBatch,
} from 'firebase-admin/firestore';
import type { Caller } from '../calls/handler.ts';
import { retryOnConflict } from '../conflict.ts';

/** Few, so that nobody can bury the moderators. */
const KEPT_OF_ONE_BY_ANOTHER = 3;

export type NewReport = Omit<ReportDoc, 'version' | 'decision' | 'at' | 'expireAt'>;

/** Where one player's reports of `subject` go, in turn. Moderators see an id, so it names no game or seat. */
export function placesForReports(
  db: Firestore,
  reporterUid: string,
  subject: string,
): Promise<DocumentSnapshot[]> {
  const ids = Array.from({ length: KEPT_OF_ONE_BY_ANOTHER }, (_, n) =>
    hash('sha256', `${reporterUid}:${subject}:${n}`).slice(0, 20),
  );
  return db.getAll(...ids.map((id) => db.doc(REPORT.path(id))));
}

/** Stores a report, unless the same one is already open, as it is when a page sends its call again. */
export async function fileOnce({ db, uid, now }: Caller, subject: string, report: NewReport): Promise<void> {
  const evidence = ({ reason, note, reported, chat }: NewReport): unknown => ({
    reason,
    note,
    reported,
    chat,
  });
  await retryOnConflict(async () => {
    const places = await placesForReports(db, uid, subject);
    const earlier = places.flatMap((place) => openOrNull(REPORT, place.data()) ?? []);
    if (earlier.some((each) => !each.decision && isDeepStrictEqual(evidence(each), evidence(report)))) return;
    const place = places.find(({ exists }) => !exists);
    if (place) await addReport(db.batch(), place.ref, report, now).commit();
  });
}

export function addReport(
  batch: WriteBatch,
  place: DocumentReference,
  report: NewReport,
  now: Moment,
): WriteBatch {
  return batch.create(place, {
    ...report,
    version: REPORT.version,
    decision: null,
    at: Timestamp.fromMillis(now),
    expireAt: Timestamp.fromMillis(daysAfter(now, REPORT_KEPT_DAYS)),
  } satisfies ReportDoc);
}

export function sideOf(speaker: number, reporter: number, reported: number): ReportedLine['side'] {
  return speaker === reported ? 'reported' : speaker === reporter ? 'reporter' : 'other';
}
