import { DAY_MS, dayOf, startOfDay } from '../core/index.ts';
import type { Moment } from '../food-chain/index.ts';

/** `burst` at once, and then one every `everyMs`. */
interface Rate {
  readonly burst: number;
  readonly everyMs: number;
}

export const REQUEST_RATE: Rate = { burst: 30, everyMs: 2000 };
export const NEW_ROOM_RATE: Rate = { burst: 5, everyMs: 5 * 60_000 };

/**
 * A token bucket kept as one moment, from which the next use is allowed, so that a security rule can check it
 * with one comparison. Returns that moment after a use at `now`.
 */
export function afterUse({ burst, everyMs }: Rate, allowedFrom: Moment, now: Moment): Moment {
  return Math.max(allowedFrom, now - (burst - 1) * everyMs) + everyMs;
}

/** What one account may do in a day. `firestore.rules` repeats the heartbeats, and its tests hold the two together. */
export const DAILY_LIMITS = { requests: 3000, games: 150, rooms: 30, reports: 30, heartbeats: 6000 } as const;

/** What an account has done on one day. The security rules count its heartbeats. */
export interface DailyUse {
  readonly day: number;
  readonly requests: number;
  readonly games: number;
  readonly rooms: number;
  readonly reports: number;
}

export type Counted = Exclude<keyof DailyUse, 'day'>;

export function usedToday(stored: DailyUse | null, now: Moment): DailyUse {
  const day = dayOf(now);
  return stored?.day === day ? stored : { day, requests: 0, games: 0, rooms: 0, reports: 0 };
}

export function withOneMore(use: DailyUse, counted: Counted): DailyUse {
  return { ...use, [counted]: use[counted] + 1 };
}

/** When the next request is allowed, after one at `now` that `use` already counts. */
export function nextRequestAt(use: DailyUse, allowedFrom: Moment, now: Moment): Moment {
  if (use.requests >= DAILY_LIMITS.requests) return startOfDay(use.day + 1);
  // A moment more than a day ahead can only be a slip in the console. The security rules ignore it too.
  return afterUse(REQUEST_RATE, allowedFrom > now + DAY_MS ? now : allowedFrom, now);
}
