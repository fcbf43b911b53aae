import { randomBytes } from 'node:crypto';
import { START_DAILY, SUBMIT_DAILY } from '@food-chain/rules-engine/calls';
import { dateOfDay, dayOf, fail, ok } from '@food-chain/rules-engine/core';
import {
  boardId,
  DAILY_ATTEMPT,
  DAILY_KEPT_DAYS,
  DAILY_SEED,
  daysAfter,
  openOrNull,
} from '@food-chain/rules-engine/documents';
import { Timestamp, type Firestore } from 'firebase-admin/firestore';
import { displayNameOf } from '../accounts/holdings/profile.ts';
import { defineHandler } from '../calls/handler.ts';
import { retryOnConflict, writeIfUnchanged } from '../conflict.ts';
import { notBanned } from './banned.ts';
import { rankOf } from './board.ts';

export const startDaily = defineHandler({
  call: START_DAILY,
  who: notBanned,
  perDay: 30,
  async run({ db, uid, now }, { ruleset, runId, contentHash }) {
    const { JUDGES } = await import('./judges.ts');
    if (contentHash !== JUDGES[ruleset].contentHash()) return fail('other-content');
    const day = dateOfDay(dayOf(now));
    const board = boardId(ruleset, day);
    const expireAt = Timestamp.fromMillis(daysAfter(now, DAILY_KEPT_DAYS));
    return retryOnConflict(async () => {
      const found = await db.doc(DAILY_ATTEMPT.path(board, uid)).get();
      const earlier = openOrNull(DAILY_ATTEMPT, found.data());
      if (earlier?.result) return fail('already-started');
      // An attempt on the cards of before a deploy can no longer be verified, so it is given back.
      if (earlier?.contentHash === contentHash)
        return earlier.runId === runId ? ok({ seed: earlier.seed }) : fail('already-started');

      const seed = await seedOf(db, board, day, expireAt);
      const attempt = { uid, board, runId, seed, contentHash, startedAt: now, expireAt };
      await writeIfUnchanged(db.batch(), found, attempt).commit();
      return ok({ seed });
    });
  },
});

/** It does not exist before its day, so it cannot leak early. */
async function seedOf(db: Firestore, board: string, day: string, expireAt: Timestamp): Promise<string> {
  const found = await db.doc(DAILY_SEED.path(board)).get();
  const stored = openOrNull(DAILY_SEED, found.data());
  if (stored) return stored.seed;
  const seed = `DAILY-${day}-${randomBytes(6).toString('hex').toUpperCase()}`;
  await writeIfUnchanged(db.batch(), found, { seed, expireAt }).commit();
  return seed;
}

export const submitDaily = defineHandler({
  call: SUBMIT_DAILY,
  who: notBanned,
  perDay: 30,
  longestInput: 300_000,
  async run({ db, uid, now }, { ruleset, day, runId, ...log }) {
    // A run that begins just before midnight, or ends in a tunnel, has the next day too.
    if (day < dateOfDay(dayOf(now) - 1)) return fail('too-late');
    const board = boardId(ruleset, day);
    return retryOnConflict(async () => {
      const found = await db.doc(DAILY_ATTEMPT.path(board, uid)).get();
      const attempt = openOrNull(DAILY_ATTEMPT, found.data());
      if (attempt?.runId !== runId) return fail('not-started');
      if (attempt.result) return fail('already-submitted');

      const { JUDGES } = await import('./judges.ts');
      const verdict = JUDGES[ruleset].judge(attempt.seed, log);
      if (!verdict.ok) return verdict;
      // A log is not compared with other accounts': two honest players of one seed can make the very same moves.
      const { points, won } = verdict.value;
      const name = await displayNameOf(db, uid);
      await found.ref.update(
        { result: { points, won, at: now }, name },
        { lastUpdateTime: found.updateTime },
      );
      return ok({ points, won, rank: await rankOf(db, board, points) });
    });
  },
});
