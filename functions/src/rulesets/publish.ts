import {
  describeUnopened,
  openStatus,
  PUBLICATION,
  publicationsPath,
  RULESET_STATUS,
  RULESET_STATUS_PATH,
  rulesetPath,
  type PublicationDoc,
  type RulesetStatusDoc,
} from '@food-chain/rules-engine/documents';
import { RULEBOOK_CAST } from '@food-chain/rules-engine/food-chain';
import { ENGINE_VERSION } from '@food-chain/rules-engine/food-chain/bots';
import { reviewDesign } from '@food-chain/rules-engine/food-chain/design';
import type { Firestore, Timestamp } from 'firebase-admin/firestore';
import * as logger from 'firebase-functions/logger';
import { retryOnConflict, writeIfUnchanged } from '../conflict.ts';
import { readDesign, readPublished } from './stored.ts';

/**
 * Checks the design as it now stands, whichever edit prompted the call, so edits that arrive out of order end on
 * the newest. Every check writes the status on condition that nobody else has, so an older one can never win.
 * A check also writes again a status or a ruleset in use that was deleted or damaged.
 */
export async function publishDesign(db: Firestore, editedAt?: Timestamp): Promise<void> {
  let since = editedAt;
  await retryOnConflict(async () => {
    const stored = await db.doc(RULESET_STATUS_PATH).get();
    const opened = openStatus(stored);
    if (!opened.ok && opened.error.kind === 'newer')
      throw new Error(describeUnopened(RULESET_STATUS_PATH, opened.error));
    const before = opened.ok ? opened.value : null;
    since ??= stored.readTime;
    if (before && before.checkedAt.toMillis() > since.toMillis()) return;

    const design = await readDesign(db);
    // A new project's first check comes after its seeding.
    if (!design.seeded && !stored.exists) return;
    const { status, publication, castPublications, unstored } = reviewDesign(
      design,
      await readPublished(db, before, design),
    );

    const batch = writeIfUnchanged(db.batch(), stored, {
      ...status,
      version: RULESET_STATUS.version,
      engine: ENGINE_VERSION,
      checkedAt: design.readAt,
    } satisfies RulesetStatusDoc);
    for (const [hash, ruleset] of unstored) batch.set(db.doc(rulesetPath(hash)), ruleset);
    for (const [cast, published] of [[RULEBOOK_CAST, publication] as const, ...castPublications]) {
      if (!published) continue;
      const entry: PublicationDoc = { ...published, version: PUBLICATION.version, at: design.readAt };
      batch.create(db.collection(publicationsPath(cast)).doc(), entry);
    }
    await batch.commit();
    if (publication) logger.info('Published a ruleset', { hash: status.live });
    if (publication && status.lost) logger.error('The live ruleset was lost', { hash: status.lost });
  });
}
