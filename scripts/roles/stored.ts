import {
  CASTS_PATH,
  openDesign,
  openStatus,
  ROLES_PATH,
  RULESET_STATUS_PATH,
  SEEDED_PATH,
  SETTINGS_PATH,
  type Opened,
  type RulesetStatusDoc,
  type StoredDesign,
} from '@food-chain/rules-engine/documents';
import type { DocumentSnapshot, Firestore, Timestamp, Transaction } from 'firebase-admin/firestore';

export async function readDesign(db: Firestore, transaction: Transaction): Promise<StoredDesign<Timestamp>> {
  const get = (path: string): Promise<DocumentSnapshot> => transaction.get(db.doc(path));
  const roles = await transaction.get(db.collection(ROLES_PATH));
  const casts = await transaction.get(db.collection(CASTS_PATH));
  return openDesign(await get(SEEDED_PATH), await get(SETTINGS_PATH), roles.docs, casts.docs);
}

export function snapshotDesign(db: Firestore): Promise<StoredDesign<Timestamp>> {
  return db.runTransaction((transaction) => readDesign(db, transaction), { readOnly: true });
}

export async function readStatus(db: Firestore): Promise<Opened<RulesetStatusDoc>> {
  return openStatus(await db.doc(RULESET_STATUS_PATH).get());
}
