import {
  ROLES_PATH,
  RULESET_STATUS_PATH,
  SEEDED_PATH,
  SETTINGS_PATH,
  type RulesetStatusDoc,
} from '@food-chain/rules-engine/documents';
import type { Design } from '@food-chain/rules-engine/food-chain/design';
import type { Firestore, Timestamp, Transaction } from 'firebase-admin/firestore';

export interface StoredDesign extends Design {
  readonly seeded: boolean;
  readonly readAt: Timestamp;
}

/** Read in a transaction, so that an import is seen whole or not at all. */
export async function readDesign(db: Firestore, transaction: Transaction): Promise<StoredDesign> {
  const [seeded, settings, roles] = await Promise.all([
    transaction.get(db.doc(SEEDED_PATH)),
    transaction.get(db.doc(SETTINGS_PATH)),
    transaction.get(db.collection(ROLES_PATH)),
  ]);
  return {
    roles: Object.fromEntries(roles.docs.map((role) => [role.id, role.data()])),
    settings: settings.data() ?? {},
    seeded: seeded.exists,
    readAt: seeded.readTime,
  };
}

/** Takes no locks, so it never holds up a designer's edit. */
export function snapshotDesign(db: Firestore): Promise<StoredDesign> {
  return db.runTransaction((transaction) => readDesign(db, transaction), { readOnly: true });
}

export async function readStatus(db: Firestore): Promise<RulesetStatusDoc | undefined> {
  return (await db.doc(RULESET_STATUS_PATH).get()).data() as RulesetStatusDoc | undefined;
}
