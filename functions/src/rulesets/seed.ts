import { ROLES_PATH, SEEDED, SEEDED_PATH, SETTINGS_PATH } from '@food-chain/rules-engine/documents';
import { DEFAULT_SETTINGS, RULEBOOK, type TypedFields } from '@food-chain/rules-engine/food-chain/design';
import type { Firestore } from 'firebase-admin/firestore';
import { retryOnConflict } from '../conflict.ts';
import { writeIfUnchanged } from './commit.ts';

/** Writes the default roles and settings, once in a project's life. Whatever is already there stays. */
export async function seedDesign(db: Firestore): Promise<void> {
  const defaults = new Map<string, TypedFields>([
    [SETTINGS_PATH, DEFAULT_SETTINGS],
    ...Object.entries(RULEBOOK.roles).map(([id, fields]) => [`${ROLES_PATH}/${id}`, fields] as const),
  ]);
  await retryOnConflict(async () => {
    if ((await db.doc(SEEDED_PATH).get()).exists) return;
    const stored = await db.getAll(...[...defaults.keys()].map((path) => db.doc(path)));
    const batch = db.batch().create(db.doc(SEEDED_PATH), SEEDED);
    for (const document of stored) {
      const fields = Object.entries(defaults.get(document.ref.path) ?? {});
      const missing = Object.fromEntries(fields.filter(([field]) => document.get(field) === undefined));
      if (Object.keys(missing).length > 0) writeIfUnchanged(batch, document, missing);
    }
    await batch.commit();
  });
}
