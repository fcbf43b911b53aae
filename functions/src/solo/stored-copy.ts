import { randomUUID } from 'node:crypto';
import { openDocument, openOrNull, SOLO_PART, SOLO_SAVE } from '@food-chain/rules-engine/documents';
import { emptyCopy, partsOf, type AccountCopy, type SoloName } from '@food-chain/rules-engine/solo';
import type { DocumentSnapshot, Firestore, WriteBatch } from 'firebase-admin/firestore';
import { writeIfUnchanged } from '../conflict.ts';

/** An account's copy of one solo save, as it was when it was read. */
export class StoredCopy {
  /** A damaged index gives way to an empty one, which the player's devices fill again. */
  readonly copy: AccountCopy;
  readonly isNewer: boolean;
  readonly found: DocumentSnapshot;
  readonly #partPath: (part: string) => string;

  static async read(db: Firestore, uid: string, ruleset: SoloName): Promise<StoredCopy> {
    const found = await db.doc(SOLO_SAVE.path(uid, ruleset)).get();
    return new StoredCopy(found, (part) => SOLO_PART.path(uid, ruleset, part));
  }

  private constructor(found: DocumentSnapshot, partPath: (part: string) => string) {
    const opened = openDocument(SOLO_SAVE, found.data());
    this.copy = opened.ok ? opened.value : emptyCopy(randomUUID());
    this.isNewer = !opened.ok && opened.error.kind === 'newer';
    this.found = found;
    this.#partPath = partPath;
  }

  /** Leaves out any that is missing or damaged. */
  async readParts(parts: readonly string[]): Promise<Record<string, string>> {
    if (parts.length === 0) return {};
    const db = this.found.ref.firestore;
    const found = await db.getAll(...parts.map((part) => db.doc(this.#partPath(part))));
    return Object.fromEntries(
      found.flatMap((each) => {
        const part = openOrNull(SOLO_PART, each.data());
        return part ? [[each.id, part.packed]] : [];
      }),
    );
  }

  /** Writes the parts that `next` gains ahead of it, for when they may be more than one commit holds. */
  async addParts(next: AccountCopy, parts: Readonly<Record<string, string>>): Promise<void> {
    const db = this.found.ref.firestore;
    await Promise.all(this.#gained(next, parts).map(([path, packed]) => db.doc(path).set({ packed })));
  }

  /** Writes the index together with the parts that it gains and loses. It fails if the index has changed since. */
  replacing(next: AccountCopy, parts: Readonly<Record<string, string>>): WriteBatch {
    const db = this.found.ref.firestore;
    const batch = db.batch();
    const after = partsOf(next);
    for (const [path, packed] of this.#gained(next, parts)) batch.set(db.doc(path), { packed });
    for (const part of partsOf(this.copy)) if (!after.has(part)) batch.delete(db.doc(this.#partPath(part)));
    return writeIfUnchanged(batch, this.found, { version: SOLO_SAVE.version, json: JSON.stringify(next) });
  }

  #gained(next: AccountCopy, parts: Readonly<Record<string, string>>): [path: string, packed: string][] {
    const [before, after] = [partsOf(this.copy), partsOf(next)];
    return Object.entries(parts)
      .filter(([part]) => after.has(part) && !before.has(part))
      .map(([part, packed]) => [this.#partPath(part), packed]);
  }
}
