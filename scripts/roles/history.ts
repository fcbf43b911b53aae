import {
  adminQuery,
  describeUnopened,
  openDocument,
  openRuleset,
  PUBLICATION,
  QUERIES,
  rulesetPath,
} from '@food-chain/rules-engine/documents';
import { castsOf, type Ruleset } from '@food-chain/rules-engine/food-chain';
import { designOf, editsBetween } from '@food-chain/rules-engine/food-chain/design';
import type { Firestore, QueryDocumentSnapshot } from 'firebase-admin/firestore';
import { UserError } from '../setup/user-error.js';
import { describeEdit } from './difference.ts';
import { readStatus } from './stored.ts';

/** A cast's latest publications, newest first, each with what it changed. */
export async function describeHistory(db: Firestore, cast: string, limit: number): Promise<string> {
  const { docs } = await adminQuery(db, QUERIES.latestPublications(cast)).limit(limit).get();
  const status = await readStatus(db);
  const live =
    (status.ok ? castsOf(status.value, { practice: false }) : []).find(({ id }) => id === cast)?.hash ?? null;
  const entries = docs.map((stored, index) => describePublication(db, stored, index === 0 ? live : null));
  return (await Promise.all(entries)).join('\n') || 'Nothing has been published yet.';
}

async function describePublication(
  db: Firestore,
  stored: QueryDocumentSnapshot,
  live: string | null,
): Promise<string> {
  const publication = openDocument(PUBLICATION, stored.data());
  if (!publication.ok) return describeUnopened(stored.ref.path, publication.error);
  const { hash, previous, at } = publication.value;
  const heading = `${hash}  ${new Date(at.toMillis()).toISOString().replace(/\.\d+/, '')}`;

  const ruleset = openRuleset(await db.doc(rulesetPath(hash)).get());
  if (!ruleset.ok) return `${heading}  ${describeUnopened(rulesetPath(hash), ruleset.error)}`;
  const before = previous === null ? null : openRuleset(await db.doc(rulesetPath(previous)).get());
  const edits = before?.ok ? editsBetween(designOf(before.value), designOf(ruleset.value)) : [];
  const size = `${ruleset.value.roles.length} players${hash === live ? '  (live)' : ''}`;
  return [`${heading}  ${size}`, ...edits.flatMap(describeEdit)].join('\n    ');
}

/** By its hash, or by as much of the start as names one ruleset. */
export async function findRuleset(db: Firestore, typedHash: string): Promise<Ruleset> {
  const start = typedHash.trim().toLowerCase();
  const { docs } = /^[\da-f]{4,64}$/.test(start)
    ? await adminQuery(db, QUERIES.rulesetsByHash()).startAt(start).endBefore(`${start}~`).limit(2).get()
    : { docs: [] };
  const [found, another] = docs;
  if (!found) throw new UserError(`There is no ruleset ${typedHash}. The history command lists them.`);
  if (another) throw new UserError(`More than one hash starts with ${typedHash}. Give more of it.`);
  const ruleset = openRuleset(found);
  if (ruleset.ok) return ruleset.value;
  throw new UserError(`${describeUnopened(found.ref.path, ruleset.error)}.`);
}
