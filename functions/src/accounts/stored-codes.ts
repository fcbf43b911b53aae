import { hash, randomInt } from 'node:crypto';
import {
  drawTransferCode,
  readTransferCode,
  TRANSFER_CODE_MINUTES,
  type CodeRefusal,
} from '@food-chain/rules-engine/calls';
import { fail, ok, type Result } from '@food-chain/rules-engine/core';
import {
  adminQuery,
  daysAfter,
  DEPARTURE,
  openOrNull,
  QUERIES,
  TRANSFER_CODE,
} from '@food-chain/rules-engine/documents';
import {
  Timestamp,
  type DocumentSnapshot,
  type Firestore,
  type QueryDocumentSnapshot,
} from 'firebase-admin/firestore';
import type { Caller } from '../calls/handler.ts';

export interface FoundCode {
  readonly maker: string;
  readonly isForEmail: boolean;
  isFor(email: string): boolean;
  readonly snapshot: DocumentSnapshot;
}

const pathOf = (code: string): string => TRANSFER_CODE.path(hash('sha256', code));
/** Salted with the code, which is not stored, so the address cannot be found by trying addresses. */
const hashEmail = (code: string, email: string): string => hash('sha256', `${code}:${email.toLowerCase()}`);

export async function codesOf(db: Firestore, uid: string): Promise<QueryDocumentSnapshot[]> {
  return (await adminQuery(db, QUERIES.transferCodesOf(uid)).get()).docs;
}

/** The codes in e-mail links stay, as an earlier message may be the one that is opened. */
export async function cancelTransferCodes(db: Firestore, uid: string): Promise<void> {
  const codes = (await codesOf(db, uid)).filter((code) => code.get('email') === null);
  await Promise.all(codes.map(({ ref }) => ref.delete()));
}

export async function storeNewCode({ db, uid, now }: Caller, email: string | undefined): Promise<string> {
  const code = drawTransferCode((limit) => randomInt(limit));
  const endsAt = email === undefined ? now + TRANSFER_CODE_MINUTES * 60_000 : daysAfter(now, 1);
  await db.doc(pathOf(code)).create({
    uid,
    email: email === undefined ? null : hashEmail(code, email),
    usedBy: null,
    expireAt: Timestamp.fromMillis(endsAt),
  });
  return code;
}

/** A code that the caller has used is still found, so that a lost answer can be asked for again. */
export async function findCode(
  { db, uid, now }: Caller,
  typed: string,
): Promise<Result<FoundCode, CodeRefusal>> {
  const code = readTransferCode(typed);
  if (code === null) return fail('wrong-code');
  const snapshot = await db.doc(pathOf(code)).get();
  const stored = openOrNull(TRANSFER_CODE, snapshot.data());
  if (!stored || (await db.doc(DEPARTURE.path(stored.uid)).get()).exists) return fail('wrong-code');
  if (stored.usedBy !== null && stored.usedBy !== uid) return fail('code-used');
  if (now >= stored.expireAt.toMillis()) return fail('code-expired');
  const isFor = (email: string): boolean => stored.email === hashEmail(code, email);
  return ok({ maker: stored.uid, isForEmail: stored.email !== null, isFor, snapshot });
}
