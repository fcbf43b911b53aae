import { gunzipSync, gzipSync } from 'node:zlib';
import {
  adminQuery,
  openOrNull,
  PUBLICATION,
  QUERIES,
  REVISION,
  REVISIONS_PATH,
  type RevisionDoc,
  type Stamp,
} from '@food-chain/rules-engine/documents';
import {
  changesBetween,
  documentsOf,
  withRuleset,
  type Design,
  type Documents,
} from '@food-chain/rules-engine/food-chain/design';
import type { DocumentSnapshot, Firestore } from 'firebase-admin/firestore';
import * as logger from 'firebase-functions/logger';
import { readDesign, readRulesets } from '../../rulesets/stored.ts';

/** Within a Firestore document's 1 MiB. */
export const MOST_BYTES = 1_000_000;
const PUBLICATIONS_ADOPTED = 50;
const OUTSIDE = { kind: 'outside', author: '', name: '', note: '' } as const;

export interface OpenRevision extends Omit<RevisionDoc, 'documents'> {
  readonly id: string;
  readonly documents: Documents;
}

/** As a page receives them. The console can also store timestamps and the like. */
export function plainDocuments(design: Design): Documents {
  return JSON.parse(JSON.stringify(documentsOf(design)));
}

export function packDocuments(documents: Documents): Buffer {
  return gzipSync(JSON.stringify(documents));
}

/** `null` if it is missing or damaged. */
export function openRevision(stored: DocumentSnapshot): OpenRevision | null {
  const revision = openOrNull(REVISION, stored.data());
  try {
    const documents = revision && JSON.parse(gunzipSync(revision.documents).toString());
    return revision && { ...revision, id: stored.id, documents };
  } catch {
    return null;
  }
}

/**
 * Adds the design as it stands to the history, unless that already ends with it or was written after `editedAt`.
 * Two calls at once may both add it, which does no harm: the history leaves out a revision that changed nothing.
 */
export async function recordOutsideEdits(db: Firestore, editedAt?: Stamp): Promise<void> {
  const [stored] = (await adminQuery(db, QUERIES.latestRevisions()).limit(1).get()).docs;
  const latest = stored && openRevision(stored);
  if (latest && editedAt && latest.at.toMillis() > editedAt.toMillis()) return;

  const design = await readDesign(db);
  if (!design.seeded) return;
  const documents = plainDocuments(design);
  if (latest && changesBetween(latest.documents, documents).length === 0) return;
  const packed = packDocuments(documents);
  if (packed.length > MOST_BYTES) return logger.error('The design is too large for its history');

  const batch = db.batch();
  for (const [id, revision] of stored ? [] : await earlierRevisions(db, design, design.readAt))
    batch.set(db.doc(REVISION.path(id)), revision);
  const revision: RevisionDoc = { ...OUTSIDE, at: design.readAt, documents: packed };
  await batch.create(db.collection(REVISIONS_PATH).doc(), revision).commit();
}

/** A history that has yet to begin starts with the rulesets that were published before it. */
async function earlierRevisions(db: Firestore, design: Design, now: Stamp): Promise<[string, RevisionDoc][]> {
  const { docs } = await adminQuery(db, QUERIES.latestPublications()).limit(PUBLICATIONS_ADOPTED).get();
  const revisions = docs.map(async (stored): Promise<[string, RevisionDoc][]> => {
    const publication = openOrNull(PUBLICATION, stored.data());
    if (!publication || publication.at.toMillis() >= now.toMillis()) return [];
    const ruleset = publication.copy ?? (await readRulesets(db, [publication.hash]))[0];
    if (!ruleset) return [];
    const documents = packDocuments(plainDocuments(withRuleset(design, ruleset, undefined)));
    return [[stored.id, { ...OUTSIDE, at: publication.at, documents }]];
  });
  return (await Promise.all(revisions)).flat();
}
