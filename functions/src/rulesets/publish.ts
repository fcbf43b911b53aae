import { required } from '@food-chain/rules-engine/core';
import {
  PUBLICATION_VERSION,
  PUBLICATIONS_PATH,
  RULESET_STATUS_PATH,
  RULESET_STATUS_VERSION,
  rulesetPath,
  type PublicationDoc,
  type RulesetStatusDoc,
} from '@food-chain/rules-engine/documents';
import type { Ruleset } from '@food-chain/rules-engine/food-chain';
import { checkDesign, hashRuleset, readControls } from '@food-chain/rules-engine/food-chain/design';
import type { Firestore, Timestamp } from 'firebase-admin/firestore';
import * as logger from 'firebase-functions/logger';
import { retryOnConflict } from '../conflict.ts';
import { writeIfUnchanged } from './commit.ts';
import { DEFAULTS } from './defaults.ts';
import { snapshotDesign, type StoredDesign } from './design-documents.ts';

/** Enough to work from, and well within a document's size. */
const MAX_PROBLEMS = 100;

/**
 * Checks the design as it now stands, whichever edit prompted the call, so edits that arrive out of order end on
 * the newest. Every check writes the status on condition that nobody else has, so an older one can never win.
 */
export async function publishDesign(db: Firestore, editedAt?: Timestamp): Promise<void> {
  let since = editedAt;
  await retryOnConflict(async () => {
    const stored = await db.doc(RULESET_STATUS_PATH).get();
    const before = stored.data() as RulesetStatusDoc | undefined;
    since ??= stored.readTime;
    if (before && before.checkedAt.toMillis() > since.toMillis()) return;

    const design = await snapshotDesign(db);
    if (!design.seeded) return;
    const { status, rulesets } = review(design, before);

    const batch = writeIfUnchanged(db.batch(), stored, status);
    for (const ruleset of rulesets) batch.set(db.doc(rulesetPath(hashRuleset(ruleset))), ruleset);
    const isNew = status.live !== before?.live;
    if (isNew) batch.create(db.collection(PUBLICATIONS_PATH).doc(), publicationOf(status));
    await batch.commit();
    if (isNew) logger.info('Published a ruleset', { hash: status.live });
  });
}

/** The next status, and the rulesets that it names for the first time. */
function review(
  design: StoredDesign,
  before: RulesetStatusDoc | undefined,
): { status: RulesetStatusDoc; rulesets: Ruleset[] } {
  const controls = readControls(design.settings, before);
  const checked = checkDesign(design);
  const edited = checked.ok ? checked.value : null;

  // Something is always live: a project whose first design is held or faulty plays by the rulebook.
  const fallback = before ? null : DEFAULTS.ruleset;
  const published = edited && !controls.hold ? edited : fallback;
  const standing = published ? publish(published, before) : required(before, 'status');
  const held = controls.hold ? edited : null;
  const draft = held ? hashRuleset(held) : (before?.draft ?? null);

  const status: RulesetStatusDoc = {
    version: RULESET_STATUS_VERSION,
    ...controls,
    live: standing.live,
    seats: standing.seats,
    previous: standing.previous,
    draft: controls.hold && draft !== standing.live ? draft : null,
    problems: checked.ok ? [] : checked.error.slice(0, MAX_PROBLEMS),
    checkedAt: design.readAt,
  };
  const rulesets = [
    published && status.live !== before?.live ? [published] : [],
    held && status.draft !== null && status.draft !== before?.draft ? [held] : [],
  ].flat();
  return { status, rulesets };
}

function publish(
  ruleset: Ruleset,
  before: RulesetStatusDoc | undefined,
): Pick<RulesetStatusDoc, 'live' | 'seats' | 'previous'> {
  const live = hashRuleset(ruleset);
  return live === before?.live
    ? before
    : { live, seats: ruleset.roles.length, previous: before?.live ?? null };
}

function publicationOf({ live, previous, checkedAt }: RulesetStatusDoc): PublicationDoc {
  return { version: PUBLICATION_VERSION, hash: live, previous, at: checkedAt };
}
