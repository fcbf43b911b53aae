import { SEEDED_BY_HAND, SEEDED_PATH } from '@food-chain/rules-engine/documents';
import { DEFAULT_SETTINGS, editsBetween, type Design } from '@food-chain/rules-engine/food-chain/design';
import { describeEdit } from './difference.ts';
import type { Project } from './project.ts';
import { describeStatus, statusAfter } from './status.ts';
import { readDesign } from './stored.ts';

const PATIENCE_MS = 60_000;

/** Shows what `revise` changes, applies all of it in one transaction, and waits for the verdict. */
export async function editDesign(
  { db, name }: Project,
  { dryRun = false }: { dryRun?: boolean },
  revise: (design: Design) => Design,
): Promise<void> {
  const { changes, readAt } = await db.runTransaction(async (transaction) => {
    const stored = await readDesign(db, transaction);
    const settings = stored.seeded ? stored.settings : { ...DEFAULT_SETTINGS, ...stored.settings };
    const changes = editsBetween(stored, revise({ roles: stored.roles, casts: stored.casts, settings }));
    for (const { path, after } of dryRun ? [] : changes) {
      if (after) transaction.set(db.doc(path), after);
      else transaction.delete(db.doc(path));
    }
    // Or else seeding would add the default roles to these.
    if (!dryRun && !stored.seeded) transaction.set(db.doc(SEEDED_PATH), SEEDED_BY_HAND);
    return { changes, readAt: stored.readAt };
  });

  if (changes.length === 0) return console.log(`Nothing to change on ${name}.`);
  console.log(changes.flatMap(describeEdit).join('\n'));
  if (dryRun) return console.log(`A dry run: nothing was changed on ${name}.`);
  console.log(`Applied to ${name}.`);

  // A transaction does not tell its commit time, but a document that it wrote does.
  const written = changes.find(({ after }) => after);
  const editedAt = (written && (await db.doc(written.path).get()).updateTime) ?? readAt;
  console.log(describeStatus(await statusAfter(db, editedAt, PATIENCE_MS)));
}
