import { daysAfter } from '@food-chain/rules-engine/documents';
import type { Moment } from '@food-chain/rules-engine/food-chain';
import { usedToday } from '@food-chain/rules-engine/lobby';

/** The date in Korea, such as 2027-01-31. */
export function dayAt(now: Moment, daysAgo = 0): string {
  return new Date(daysAfter(0, usedToday(null, now).day - daysAgo)).toISOString().slice(0, 10);
}
