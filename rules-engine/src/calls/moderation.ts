import * as z from 'zod/mini';
import { idField } from '../documents/fields.ts';
import { VERDICTS, type Decision } from '../documents/reports.ts';
import { MAX_TEXT_LENGTH } from '../food-chain/talk/text.ts';
import type { Sanction } from '../lobby/sanctions.ts';
import type { Health } from '../operations/health.ts';
import type { ShownReport } from '../operations/reports.ts';
import type { Call } from './call.ts';
import type { Page } from './staff.ts';

/** Ten years. Anything longer is for good. */
export const LONGEST_SANCTION_HOURS = 87_600;

export type ReportSummary = Omit<ShownReport, 'chat'>;

export interface ReportCase {
  readonly report: ShownReport;
  /** The player's other reports, newest first. */
  readonly others: readonly ReportSummary[];
  /** Those in force. */
  readonly sanctions: readonly Sanction[];
}

export const COUNT_REPORTS: Call<null, number> = { name: 'count-reports', input: z.null() };

/** The open ones oldest first, or the handled ones latest first. */
export const LIST_REPORTS: Call<{ isOpen: boolean; after: number | null }, Page<ReportSummary, number>> = {
  name: 'list-reports',
  input: z.object({ isOpen: z.boolean(), after: z.nullable(z.number()) }),
};

export const READ_REPORT: Call<{ reportId: string }, ReportCase, 'no-such-report'> = {
  name: 'read-report',
  input: z.object({ reportId: idField }),
};

export interface Ruling extends Pick<Decision, 'id' | 'verdict' | 'reason'> {
  readonly reportId: string;
  /** Null is for good. */
  readonly hours: number | null;
}

/** The page makes up `id`, so that a call sent twice counts once. */
export const DECIDE_REPORT: Call<Ruling, null, 'no-such-report' | 'already-handled' | 'reason-needed'> = {
  name: 'decide-report',
  input: z.object({
    id: idField,
    reportId: idField,
    verdict: z.enum(VERDICTS),
    reason: z.string().check(z.maxLength(MAX_TEXT_LENGTH)),
    hours: z.nullable(z.number().check(z.positive(), z.maximum(LONGEST_SANCTION_HOURS))),
  }),
};

/** Opens the report again, and lifts the ban or silence that the decision `id` made. */
export const UNDO_DECISION: Call<{ reportId: string; id: string }, null, 'no-such-report'> = {
  name: 'undo-decision',
  input: z.object({ reportId: idField, id: idField }),
};

export interface Sanctioned {
  readonly uid: string;
  readonly sanctions: readonly Sanction[];
  /** The latest about them, which says who they are. */
  readonly report: ReportSummary | null;
}

export const LIST_SANCTIONS: Call<{ after: string | null }, Page<Sanctioned, string>> = {
  name: 'list-sanctions',
  input: z.object({ after: z.nullable(idField) }),
};

export const LIFT_SANCTION: Call<{ uid: string; id: string }, null> = {
  name: 'lift-sanction',
  input: z.object({ uid: idField, id: idField }),
};

export const READ_HEALTH: Call<null, Health> = { name: 'read-health', input: z.null() };
