import {
  CASTS_PATH,
  openDocument,
  ROLES_PATH,
  SEEDED,
  SEEDED_PATH,
  SETTINGS_PATH,
} from '@food-chain/rules-engine/documents';
import { SHIPPED_DESIGN, type TypedFields } from '@food-chain/rules-engine/food-chain/design';
import type { Firestore } from 'firebase-admin/firestore';
import { retryOnConflict, writeIfUnchanged } from '../conflict.ts';

const DEFAULTS = new Map<string, TypedFields>([
  [SETTINGS_PATH, SHIPPED_DESIGN.settings],
  ...Object.entries(SHIPPED_DESIGN.roles).map(([id, fields]) => [`${ROLES_PATH}/${id}`, fields] as const),
  ...Object.entries(SHIPPED_DESIGN.casts).map(([id, fields]) => [`${CASTS_PATH}/${id}`, fields] as const),
]);

/**
 * Offers each default document once in a project's life, so nothing is overwritten or brought back. Only with
 * `mayBeNew` is a project with no record of offers taken for a new one. Resolves to whether anything was offered.
 */
export function seedDesign(db: Firestore, { mayBeNew }: { mayBeNew: boolean }): Promise<boolean> {
  return retryOnConflict(async () => {
    const record = await db.doc(SEEDED_PATH).get();
    const seeded = openDocument(SEEDED, record.data());
    const isNew = mayBeNew && !record.exists;
    // Without a record that can be read, there is no telling a new default from a deleted one.
    if (!seeded.ok && !isNew) return false;
    const offered = seeded.ok ? seeded.value.offered : [];
    const due = [...DEFAULTS.keys()].filter((path) => !offered.includes(path));
    if (due.length === 0) return false;

    const batch = writeIfUnchanged(db.batch(), record, {
      version: SEEDED.version,
      offered: [...offered, ...due],
    });
    for (const document of await db.getAll(...due.map((path) => db.doc(path)))) {
      // In a running project, a document with a new default's id is the designers' own.
      if (document.exists && !isNew) continue;
      const fields = Object.entries(DEFAULTS.get(document.ref.path) ?? {});
      const missing = Object.fromEntries(fields.filter(([field]) => document.get(field) === undefined));
      if (Object.keys(missing).length > 0) writeIfUnchanged(batch, document, missing);
    }
    await batch.commit();
    return true;
  });
}
