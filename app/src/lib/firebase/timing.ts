// Every time limit of the connection, in milliseconds. docs/connection.md explains how they work together.

/** How often the limits below are looked at. */
export const TICK_MS = 250;
/** A game that has heard nothing for this long probes its stream. With `ANSWER_MS`, it must stay under 10 s. */
export const QUIET_MS = 5500;
/** The same for a hidden tab, and for a place in the queue or a room. */
export const LONG_QUIET_MS = 25_000;
/** An answer that takes longer is late. Most knocks get this long too. */
export const ANSWER_MS = 4000;
/** One knock at a time gets this long, so that even a very slow line answers some. */
export const PATIENT_KNOCK_MS = 30_000;
/** A shorter break is not worth telling of. */
export const BLINK_MS = 2000;
/** The first wait before anything is tried again. */
const RETRY_MS = 1000;
const LONGEST_RETRY_MS = 16_000;
/** Once the write stream has been slow, writes keep off it for this long. */
export const AVOID_STREAM_MS = 60_000;
/** The server refuses a lobby request that reaches it later than this, plus the time to open a stream. */
export const REQUEST_MS = 10_000;

/** Doubles with each failure. */
export function retryMs(failures: number): number {
  return Math.min(RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
}

/** The time to allow for opening a stream and getting a first answer, which takes several round trips. */
export function openingMs(roundTripMs: number): number {
  return RETRY_MS + 6 * roundTripMs;
}
