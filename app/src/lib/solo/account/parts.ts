// Turns a save into the entries and parts of an account's copy, and those back into runs and records.
import { hashOf } from '@food-chain/rules-engine/core';
import {
  EMPTY_SAVE,
  HISTORY_LENGTH,
  reachOf,
  readSave,
  recordEntrySchema,
  recordPart,
  rememberedHash,
  saveDocument,
  tallySchema,
  type RecordEntry,
  type RunEntry,
  type Save,
  type SavedRun,
  type SoloRuleset,
  type SoloTypes,
} from '@food-chain/rules-engine/solo';
import * as z from 'zod/mini';
import { unpack } from '../packing.ts';

export interface ListedRun<T extends SoloTypes> {
  readonly entry: RunEntry;
  readonly saved: SavedRun<T>;
}

export interface Listing<T extends SoloTypes> {
  /** Null unless a run is in progress. */
  readonly run: ListedRun<T> | null;
  readonly records: readonly RecordEntry[];
  readonly endings: Save<T>['endings'];
  /** By name, before they are packed. */
  readonly parts: ReadonlyMap<string, object>;
}

export function listSave<T extends SoloTypes>(
  ruleset: SoloRuleset<T>,
  { current, history, endings: counted }: Save<T>,
): Listing<T> {
  const { version } = ruleset.save;
  const parts = new Map<string, object>();
  // An edited file can hold a count or a record that the server would refuse, which must not hold up the rest.
  const endings = Object.fromEntries(
    Object.entries(counted).filter((count) => z.safeParse(tallySchema, Object.fromEntries([count])).success),
  );
  const records = history.slice(0, HISTORY_LENGTH).flatMap((record) => {
    const { runId, ending, endedAt } = record;
    const entry = { runId, ending, endedAt, reach: reachOf(ruleset, record), version };
    if (!z.safeParse(recordEntrySchema, entry).success) return [];
    parts.set(recordPart(entry), record);
    return entry;
  });
  if (!current || ruleset.isOver(current.run)) return { run: null, records, endings, parts };

  const part = hashOf({ runId: current.runId, run: current.run });
  const content = current.content && rememberedHash(current.content);
  parts.set(part, { ...current, content: null });
  if (content && current.content) parts.set(content, current.content);
  return {
    run: { entry: { part, content, savedAt: Date.now(), version }, saved: current },
    records,
    endings,
    parts,
  };
}

/** Undefined if it is missing or damaged. */
export function unpackPart(packed: string | undefined): object | undefined {
  try {
    return Object(JSON.parse(unpack(packed ?? '')));
  } catch {
    return undefined;
  }
}

/** Upgrades and checks them as it would a file's. */
export function openParts<T extends SoloTypes>(
  ruleset: SoloRuleset<T>,
  version: number,
  parts: { readonly current: object } | { readonly history: readonly unknown[] },
): Save<T> {
  const read = readSave(
    ruleset,
    JSON.stringify({ ...saveDocument(ruleset, EMPTY_SAVE, 0), version, ...parts }),
  );
  return read.ok ? read.value : read.error.salvaged;
}
