import { inflateRawSync } from 'node:zlib';
import { soloSavesPath } from '@food-chain/rules-engine/documents';
import { mergeCopies, partsOf, recordPart, SOLO_NAMES, type SoloName } from '@food-chain/rules-engine/solo';
import type { Firestore } from 'firebase-admin/firestore';
import { retryOnConflict } from '../../conflict.ts';
import { StoredCopy } from '../../solo/stored-copy.ts';
import type { Holding } from '../holding.ts';

export const soloSaves: Holding = {
  async export(db, uid) {
    const saves = SOLO_NAMES.map(async (ruleset) => [ruleset, await unpacked(db, uid, ruleset)]);
    return Object.fromEntries(await Promise.all(saves));
  },
  async merge(db, from, into) {
    for (const ruleset of SOLO_NAMES) await retryOnConflict(() => move(db, from, into, ruleset));
  },
  erase: (db, uid) => db.recursiveDelete(db.collection(soloSavesPath(uid))),
};

async function move(db: Firestore, from: string, into: string, ruleset: SoloName): Promise<void> {
  const leaving = await StoredCopy.read(db, from, ruleset);
  if (!leaving.found.exists) return;
  const staying = await StoredCopy.read(db, into, ruleset);
  if (leaving.isNewer || staying.isNewer) throw new Error(`Only a newer release can merge ${ruleset} saves`);
  const parts = await leaving.readParts([...partsOf(leaving.copy)]);
  const merged = mergeCopies(staying.copy, leaving.copy);
  await staying.addParts(merged, parts);
  await staying
    .replacing(merged, {})
    .delete(leaving.found.ref, { lastUpdateTime: leaving.found.updateTime })
    .commit();
}

/** As much as a save file may hold. Pages pack the parts, so one could otherwise fill the memory. */
const MOST_BYTES = 10e6;

async function unpacked(db: Firestore, uid: string, ruleset: SoloName): Promise<unknown> {
  const stored = await StoredCopy.read(db, uid, ruleset);
  if (!stored.found.exists) return null;
  const { records, runs, endings } = stored.copy;
  const parts = await stored.readParts([...partsOf(stored.copy)]);
  let bytesLeft = MOST_BYTES;
  const open = (part: string): unknown => {
    try {
      const bytes = inflateRawSync(Buffer.from(parts[part] ?? '', 'base64'), { maxOutputLength: bytesLeft });
      bytesLeft -= bytes.length;
      return JSON.parse(bytes.toString());
    } catch {
      return { packed: parts[part] ?? null };
    }
  };
  return {
    endings,
    inProgress: runs.map(({ part }) => open(part)),
    history: records.map((record) => open(recordPart(record))),
  };
}
