import { dayOf } from '@food-chain/rules-engine/core';
import {
  daysAfter,
  HEALTH_DAY,
  HEALTH_KEPT_DAYS,
  NEW_START,
  NEW_STARTS_PATH,
  openDocument,
  type PlayerDoc,
} from '@food-chain/rules-engine/documents';
import type { Moment } from '@food-chain/rules-engine/food-chain';
import { usedToday } from '@food-chain/rules-engine/lobby';
import { FieldValue, Timestamp, type Firestore, type WriteBatch } from 'firebase-admin/firestore';
import { retryOnConflict } from '../conflict.ts';

const GAMES_IN_A_COMMIT = 200;

/** `increments` are merged into the day's counters. */
export function addToDay(db: Firestore, batch: WriteBatch, day: number, increments: object): WriteBatch {
  const expireAt = Timestamp.fromMillis(daysAfter(0, day + HEALTH_KEPT_DAYS));
  return batch.set(db.doc(HEALTH_DAY.path(day)), { ...increments, expireAt }, { merge: true });
}

/** Goes in the commit that starts a game. `players` are its people's records, before the game is counted in them. */
export function countStart(
  db: Firestore,
  batch: WriteBatch,
  gameId: string,
  players: readonly PlayerDoc[],
  now: Moment,
): void {
  const people = players.filter(({ today }) => usedToday(today, now).games === 0).length;
  batch.create(db.doc(NEW_START.path(gameId)), { day: dayOf(now), games: 1, seats: players.length, people });
}

/** For the sweep: adds the games started since the last to their days, each exactly once. */
export async function addUpStarts(db: Firestore): Promise<void> {
  while ((await retryOnConflict(() => addUpSome(db))) === GAMES_IN_A_COMMIT);
}

async function addUpSome(db: Firestore): Promise<number> {
  const { docs } = await db.collection(NEW_STARTS_PATH).limit(GAMES_IN_A_COMMIT).get();
  const found = docs
    .map((stored) => ({ stored, opened: openDocument(NEW_START, stored.data()) }))
    .filter(({ opened }) => opened.ok || opened.error.kind !== 'newer');
  if (found.length === 0) return 0;

  const batch = db.batch();
  for (const { stored } of found) batch.delete(stored.ref, { lastUpdateTime: stored.updateTime });
  const starts = found.flatMap(({ opened }) => (opened.ok ? opened.value : []));
  for (const [day, ofDay] of Map.groupBy(starts, (start) => start.day)) {
    const total = (counter: 'games' | 'seats' | 'people'): FieldValue =>
      FieldValue.increment(ofDay.reduce((sum, start) => sum + start[counter], 0));
    addToDay(db, batch, day, { games: total('games'), seats: total('seats'), people: total('people') });
  }
  await batch.commit();
  return found.length;
}
