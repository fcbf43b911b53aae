// Every daily limit, board and counter turns over at midnight in Korea. Days are numbered from 1 January 1970.
export const HOUR_MS = 60 * 60_000;
export const DAY_MS = 24 * HOUR_MS;
const KOREA_OFFSET_MS = 9 * HOUR_MS;

export function dayOf(moment: number): number {
  return Math.floor((moment + KOREA_OFFSET_MS) / DAY_MS);
}

export function startOfDay(day: number): number {
  return day * DAY_MS - KOREA_OFFSET_MS;
}

/** Such as 2027-01-31. */
export function dateOfDay(day: number): string {
  // eslint-disable-next-line no-restricted-globals -- It formats a given day, and reads no clock.
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}
