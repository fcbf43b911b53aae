// A ban or a silence outlasts its account. It waits in `bans` under a hash, until its player comes back.
import { hash } from 'node:crypto';
import { RESUME_SANCTIONS } from '@food-chain/rules-engine/calls';
import { ok } from '@food-chain/rules-engine/core';
import type { Firestore } from 'firebase-admin/firestore';
import { emailOf, findUser } from '../accounts/users.ts';
import { anyPlayer, defineHandler, type Caller } from '../calls/handler.ts';
import { retryOnConflict } from '../conflict.ts';
import { addSanctions, changeSanctions, enforceAtOnce } from './change-sanctions.ts';
import { sanctionsOf } from './sanctions-of.ts';

/** `mark` is the account's address or, if it had none, its uid, which only its own browser knows. */
const waitingId = (mark: string): string => `deleted-${hash('sha256', mark.toLowerCase()).slice(0, 24)}`;

/** Call it before the account is deleted, while its address is still known. */
export async function leaveSanctionsWaiting({ db, uid, now }: Caller): Promise<void> {
  const inForce = await sanctionsOf(db, uid, now);
  if (inForce.length === 0) return;
  const id = waitingId(emailOf(await findUser(uid)) ?? uid);
  await retryOnConflict(async () => {
    const batch = db.batch();
    await addSanctions(db, batch, id, inForce);
    await batch.commit();
  });
}

/** They are moved, so that a moderator has only one place to lift them. */
export async function takeWaitingSanctions(db: Firestore, uid: string, mark: string): Promise<void> {
  const hasTaken = await retryOnConflict(async () => {
    const batch = db.batch();
    const waiting = await changeSanctions(db, batch, waitingId(mark), () => []);
    if (waiting.length === 0) return false;
    await addSanctions(db, batch, uid, waiting);
    await batch.commit();
    return true;
  });
  if (hasTaken) await enforceAtOnce(db, uid);
}

export const resumeSanctions = defineHandler({
  call: RESUME_SANCTIONS,
  who: anyPlayer,
  perDay: 5,
  run: ({ db, uid }, { deletedUid }) => takeWaitingSanctions(db, uid, deletedUid).then(() => ok(null)),
});
