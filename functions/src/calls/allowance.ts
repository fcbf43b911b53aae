import { dayOf } from '@food-chain/rules-engine/core';
import { CALL_COUNTS, daysAfter, openOrNull } from '@food-chain/rules-engine/documents';
import { Timestamp } from 'firebase-admin/firestore';
import { retryOnConflict } from '../conflict.ts';
import type { Caller, Handler } from './handler.ts';

/** Counts a call towards its daily allowance. False, with nothing written, if that is used up. */
export function spendAllowance({ db, uid, now }: Caller, { call, perDay }: Handler): Promise<boolean> {
  const day = dayOf(now);
  return retryOnConflict(async () => {
    const found = await db.doc(CALL_COUNTS.path(uid)).get();
    const stored = openOrNull(CALL_COUNTS, found.data());
    // A call that began just before midnight must not set the day back.
    const current = stored && (stored.day === day || stored.day === day + 1) ? stored : { day, counts: {} };
    const counts: Record<string, number> = current.counts;
    const used = counts[call.name] ?? 0;
    if (used >= perDay) return false;
    const fields = {
      day: current.day,
      counts: { ...counts, [call.name]: used + 1 },
      expireAt: Timestamp.fromMillis(daysAfter(now, 1)),
    };
    if (found.updateTime) await found.ref.update(fields, { lastUpdateTime: found.updateTime });
    else await found.ref.create(fields);
    return true;
  });
}
