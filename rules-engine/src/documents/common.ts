import { DAY_MS } from '../core/index.ts';

/** A Firestore timestamp, as both the client's and the server's SDK give it. */
export interface Stamp {
  toMillis(): number;
}

export function daysAfter(moment: number, days: number): number {
  return moment + days * DAY_MS;
}
