import {
  adminQuery,
  CASTS_PATH,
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
import { RULEBOOK_CAST, type Ruleset } from '@food-chain/rules-engine/food-chain';
import {
  enabledCasts,
  hashRuleset,
  isCastId,
  type Design,
  type Publication,
  type Published,
} from '@food-chain/rules-engine/food-chain/design';
import type { Firestore, Timestamp, Transaction } from 'firebase-admin/firestore';

/** How far back to look for a stand-in, if the live ruleset cannot be made again. */
const PUBLICATIONS_SEARCHED = 10;

/** In one transaction, so that an import is seen whole or not at all. It takes no locks, so it holds up no edit. */
export function readDesign(db: Firestore): Promise<StoredDesign<Timestamp>> {
  return db.runTransaction((transaction) => readDesignIn(db, transaction), { readOnly: true });
}

export async function readDesignIn(
  db: Firestore,
  transaction: Transaction,
): Promise<StoredDesign<Timestamp>> {
  const [seeded, settings, roles, casts] = await Promise.all([
    transaction.get(db.doc(SEEDED_PATH)),
    transaction.get(db.doc(SETTINGS_PATH)),
    transaction.get(db.collection(ROLES_PATH)),
    transaction.get(db.collection(CASTS_PATH)),
  ]);
  return openDesign(seeded, settings, roles.docs, casts.docs);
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

/** The rulebook's first. */
export function hashesInUse(status: RulesetStatusDoc | null): string[] {
  return [...new Set((status ? [status, ...status.casts] : []).flatMap(hashesOf))];
}

export function hashesOf({ draft, live }: { draft: string | null; live: string | null }): string[] {
  return [draft, live].filter((hash) => hash !== null);
}

/** A cast's publications are read only if the status or its live ruleset is gone. */
export async function readPublished(
  db: Firestore,
  status: RulesetStatusDoc | null,
  design: Design,
): Promise<Published> {
  const inUse = await readRulesets(db, hashesInUse(status));
  const stored = new Set(inUse.map(hashRuleset));
  const inDoubt = status
    ? status.casts.filter(({ live }) => live && !stored.has(live)).map(({ id }) => id)
    : enabledCasts(design);
  const [publications, logs] = await Promise.all([
    stored.has(status?.live ?? '') ? [] : readPublications(db, RULEBOOK_CAST, PUBLICATIONS_SEARCHED),
    Promise.all(
      inDoubt
        .filter(isCastId)
        .map(async (id) => (await readPublications(db, id, 1)).map((last) => [id, last] as const)),
    ),
  ]);
  const castPublications = new Map(logs.flat());
  const earlier = await readRulesets(
    db,
    [...publications, ...castPublications.values()].map(({ hash }) => hash),
  );
  return { status, publications, castPublications, rulesets: [...inUse, ...earlier] };
}

async function readPublications(db: Firestore, cast: string, limit: number): Promise<Publication[]> {
  const { docs } = await adminQuery(db, QUERIES.latestPublications(cast)).limit(limit).get();
  return docs.flatMap((stored) => openOrNull(PUBLICATION, stored.data()) ?? []);
}
