import type { Seat } from '../food-chain/index.ts';
import type { ReportReason } from '../lobby/index.ts';
import type { Stamp } from './common.ts';

/** Where one seat's reports of another go, in turn. There are few, so that nobody can bury the operator. */
export const reportPaths = (gameId: string, reporter: Seat, reported: Seat): string[] =>
  [1, 2, 3].map((n) => `reports/${gameId}-${reporter}-${reported}-${n}`);

export const REPORT_VERSION = 1;
export const REPORT_KEPT_DAYS = 90;

export interface ReportedPerson {
  readonly uid: string;
  readonly seat: Seat;
  readonly nickname: string;
}

/** Only the operator reads a report, in the console. No code opens one. */
export interface ReportDoc {
  readonly version: typeof REPORT_VERSION;
  readonly gameId: string;
  readonly reporter: ReportedPerson;
  readonly reported: ReportedPerson;
  readonly reason: ReportReason;
  readonly note: string;
  /** The latest chat that the reporter could read, oldest first, as lines that read well in the console. */
  readonly chat: readonly string[];
  readonly at: Stamp;
  readonly expireAt: Stamp;
}
