/** A Firestore timestamp, as both the client's and the server's SDK give it. */
export interface Stamp {
  toMillis(): number;
}

const DAY_MS = 24 * 60 * 60 * 1000;

export function daysAfter(moment: number, days: number): number {
  return moment + days * DAY_MS;
}
