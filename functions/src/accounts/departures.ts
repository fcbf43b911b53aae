// Merging a player away and deleting one are the same job: once it is written down, it is repeated until it holds.
import { required } from '@food-chain/rules-engine/core';
import {
  adminQuery,
  daysAfter,
  DEPARTURE,
  DEPARTURE_KEPT_DAYS,
  describeUnopened,
  openDocument,
  openOrNull,
  QUERIES,
} from '@food-chain/rules-engine/documents';
import type { Moment } from '@food-chain/rules-engine/food-chain';
import type { DocumentSnapshot, Firestore } from 'firebase-admin/firestore';
import * as logger from 'firebase-functions/logger';
import { lostARace } from '../conflict.ts';
import { eachOf } from '../matchmaking/each-of.ts';
import { HOLDINGS } from './holdings/index.ts';
import { spreadName } from './name.ts';

/** Longer than a call or a sweep may run, so that two never work on one departure at once. */
const TURN_MS = 130_000;
const FIRST_REPEAT_MS = 60_000;

/**
 * Merges `uid` into another player, or with null deletes it. Once this resolves to true the outcome is certain,
 * though the sweep may have to finish it. False if either of them has already gone another way.
 */
export async function depart(
  db: Firestore,
  uid: string,
  into: string | null,
  now: Moment,
  holdings = HOLDINGS,
): Promise<boolean> {
  const ref = db.doc(DEPARTURE.path(uid));
  // A transaction, because two players who merge into each other at once would otherwise both be erased.
  const isBegun = await db.runTransaction(async (transaction) => {
    const earlier = await transaction.get(ref);
    if (earlier.exists) return openOrNull(DEPARTURE, earlier.data())?.into === into;
    if (into !== null && (await transaction.get(db.doc(DEPARTURE.path(into)))).exists) return false;
    transaction.create(ref, { into, dueAt: now });
    return true;
  });
  if (!isBegun) return false;
  await ref
    .get()
    .then((found) => takeTurn(db, found, now, holdings))
    .catch((error: unknown) => logger.error('A departure was left for the sweep to finish', error, { uid }));
  return true;
}

/** For the sweep. */
export async function finishDepartures(db: Firestore, now: Moment): Promise<void> {
  const { docs } = await adminQuery(db, QUERIES.departuresDueBy(now)).get();
  await eachOf(docs, (found) => takeTurn(db, found, now, HOLDINGS));
}

async function takeTurn(
  db: Firestore,
  found: DocumentSnapshot,
  now: Moment,
  holdings: typeof HOLDINGS,
): Promise<void> {
  const { id: uid, ref, updateTime } = found;
  const opened = openDocument(DEPARTURE, found.data());
  if (!opened.ok) throw new Error(describeUnopened(ref.path, opened.error));
  const { into, dueAt } = opened.value;
  if (dueAt > now) return;
  try {
    await ref.update({ dueAt: now + TURN_MS }, { lastUpdateTime: updateTime });
  } catch (error) {
    if (lostARace(error)) return;
    throw error;
  }

  try {
    await moveOrErase(db, uid, await heirOf(db, into), holdings);
  } catch (error) {
    await ref.update({ dueAt: now });
    throw error;
  }
  // A game that the player had left writes their result when it ends, so the work is repeated, ever less often.
  const at = required(found.createTime, 'creation time').toMillis();
  const endsAt = daysAfter(at, DEPARTURE_KEPT_DAYS);
  if (now >= endsAt) await ref.delete();
  else await ref.update({ dueAt: Math.min(now + Math.max(now - at, FIRST_REPEAT_MS), endsAt) });
}

/** Who now stands for `uid`, which may itself have been merged or deleted since. */
async function heirOf(db: Firestore, uid: string | null): Promise<string | null> {
  if (uid === null) return null;
  const departure = openOrNull(DEPARTURE, (await db.doc(DEPARTURE.path(uid)).get()).data());
  return departure ? heirOf(db, departure.into) : uid;
}

async function moveOrErase(
  db: Firestore,
  uid: string,
  heir: string | null,
  holdings: typeof HOLDINGS,
): Promise<void> {
  const all = Object.values(holdings);
  if (heir !== null) {
    for (const holding of all) await holding.merge(db, uid, heir);
    await spreadName(db, heir);
  }
  for (const holding of all) {
    if (heir === null || !holding.isEmptiedByMerge) await holding.erase(db, uid);
  }
}
