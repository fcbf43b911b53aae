import type { Moment } from '../food-chain/index.ts';

/** `burst` at once, and then one every `everyMs`. */
export interface Rate {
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
