import { banPath, openSanctions } from '@food-chain/rules-engine/documents';
import type { Moment } from '@food-chain/rules-engine/food-chain';
import { stillInForce, type Sanction } from '@food-chain/rules-engine/lobby';
import type { Firestore } from 'firebase-admin/firestore';

export async function sanctionsOf(db: Firestore, uid: string, now: Moment): Promise<Sanction[]> {
  return stillInForce(openSanctions((await db.doc(banPath(uid)).get()).data()), now);
}
