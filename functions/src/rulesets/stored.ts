import {
  adminQuery,
  openDesign,
  openOrNull,
  openRuleset,
  openStatus,
  PUBLICATION,
  QUERIES,
  ROLES_PATH,
  RULESET_STATUS_PATH,
  rulesetPath,
  SEEDED_PATH,
  SETTINGS_PATH,
  type RulesetStatusDoc,
  type StoredDesign,
} from '@food-chain/rules-engine/documents';
import type { Ruleset } from '@food-chain/rules-engine/food-chain';
import { hashRuleset, type Published } from '@food-chain/rules-engine/food-chain/design';
import type { Firestore, Timestamp } from 'firebase-admin/firestore';

/** How far back to look for a stand-in, if the live ruleset cannot be made again. */
const PUBLICATIONS_SEARCHED = 10;

/** In one transaction, so that an import is seen whole or not at all. It takes no locks, so it holds up no edit. */
export function readDesign(db: Firestore): Promise<StoredDesign<Timestamp>> {
  return db.runTransaction(
    async (transaction) => {
      const [seeded, settings, roles] = await Promise.all([
        transaction.get(db.doc(SEEDED_PATH)),
        transaction.get(db.doc(SETTINGS_PATH)),
        transaction.get(db.collection(ROLES_PATH)),
      ]);
      return openDesign(seeded, settings, roles.docs);
    },
    { readOnly: true },
  );
}

/** `null` if it cannot be opened. */
export async function readStatus(db: Firestore): Promise<RulesetStatusDoc | null> {
  const status = openStatus(await db.doc(RULESET_STATUS_PATH).get());
  return status.ok ? status.value : null;
}

/** Those of the rulesets that are stored and whole. */
export async function readRulesets(db: Firestore, hashes: readonly string[]): Promise<Ruleset[]> {
  if (hashes.length === 0) return [];
  const stored = await db.getAll(...hashes.map((hash) => db.doc(rulesetPath(hash))));
  return stored.map(openRuleset).flatMap((ruleset) => (ruleset.ok ? [ruleset.value] : []));
}

export function hashesInUse(status: RulesetStatusDoc | null): string[] {
  return [status?.draft, status?.live].filter((hash) => typeof hash === 'string');
}

/** The publications are read only if the status or its live ruleset is gone. */
export async function readPublished(db: Firestore, status: RulesetStatusDoc | null): Promise<Published> {
  const inUse = await readRulesets(db, hashesInUse(status));
  if (inUse.some((ruleset) => hashRuleset(ruleset) === status?.live))
    return { status, publications: [], rulesets: inUse };

  const { docs } = await adminQuery(db, QUERIES.latestPublications()).limit(PUBLICATIONS_SEARCHED).get();
  const publications = docs.flatMap((stored) => openOrNull(PUBLICATION, stored.data()) ?? []);
  const earlier = await readRulesets(
    db,
    publications.map(({ hash }) => hash),
  );
  return { status, publications, rulesets: [...inUse, ...earlier] };
}
