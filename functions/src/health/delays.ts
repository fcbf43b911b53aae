import { dayOf } from '@food-chain/rules-engine/core';
import { delayBandOf, hourOf } from '@food-chain/rules-engine/operations';
import { FieldValue, type Firestore } from 'firebase-admin/firestore';
import * as logger from 'firebase-functions/logger';
import { addToDay } from './days.ts';

/** An instance counts in memory and writes this seldom, so that no command waits or pays for the figures. */
const SAVE_AFTER_MS = 30_000;

const unsaved = new Map<Firestore, Map<number, number>>();

/** Counts the time from a command's commit to its answer's. An instance that stops loses its last half minute. */
export function countDelay(db: Firestore, delayMs: number): void {
  if (!unsaved.has(db)) setTimeout(() => void saveDelays(db), SAVE_AFTER_MS).unref();
  const bands = unsaved.get(db) ?? new Map<number, number>();
  const band = delayBandOf(delayMs);
  unsaved.set(db, bands.set(band, (bands.get(band) ?? 0) + 1));
}

export async function saveDelays(db: Firestore): Promise<void> {
  const bands = unsaved.get(db);
  if (!bands) return;
  unsaved.delete(db);
  const now = Date.now();
  const counts = Object.fromEntries([...bands].map(([band, count]) => [band, FieldValue.increment(count)]));
  try {
    await addToDay(db, db.batch(), dayOf(now), { delays: { [hourOf(now)]: counts } }).commit();
  } catch (error) {
    logger.warn('The delays of some commands were not counted', error);
  }
}
