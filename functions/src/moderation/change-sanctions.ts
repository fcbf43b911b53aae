import { banPath, openSanctions, writeSanctions } from '@food-chain/rules-engine/documents';
import { stillInForce, type Sanction } from '@food-chain/rules-engine/lobby';
import { Timestamp, type Firestore, type WriteBatch } from 'firebase-admin/firestore';
import { advanceGame } from '../games/index.ts';
import { enforceSanctions } from './enforce.ts';

/** Adds a change of a player's sanctions to a batch. Resolves to those that were in force. */
export async function changeSanctions(
  db: Firestore,
  batch: WriteBatch,
  uid: string,
  change: (inForce: readonly Sanction[]) => readonly Sanction[],
): Promise<readonly Sanction[]> {
  const stored = await db.doc(banPath(uid)).get();
  const inForce = stillInForce(openSanctions(stored.data()), stored.readTime.toMillis());
  writeSanctions(batch, stored, change(inForce), Timestamp.fromMillis);
  return inForce;
}

/** Adds those that the player does not have yet. */
export async function addSanctions(
  db: Firestore,
  batch: WriteBatch,
  uid: string,
  added: readonly Sanction[],
): Promise<void> {
  await changeSanctions(db, batch, uid, (inForce) => [
    ...inForce,
    ...added.filter(({ id }) => !inForce.some((each) => each.id === id)),
  ]);
}

/** The trigger does the same, but with no promise of when. */
export function enforceAtOnce(db: Firestore, uid: string): Promise<void> {
  return enforceSanctions({ db, advanceGame }, uid);
}
