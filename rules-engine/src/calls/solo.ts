import * as z from 'zod/mini';
import {
  partName,
  recordEntrySchema,
  runEntrySchema,
  tallySchema,
  type AccountCopy,
  type DeviceNews,
} from '../solo/account-copy.ts';
import type { LogRefusal, SubmittedLog } from '../solo/daily.ts';
import { HISTORY_LENGTH } from '../solo/history.ts';
import { SOLO_NAMES, type SoloName, type Standing } from '../solo/ruleset.ts';
import type { Call } from './call.ts';

const ruleset = z.enum(SOLO_NAMES);
const runId = z.string().check(z.maxLength(40));
const partNames = z.array(partName).check(z.maxLength(200));

export interface SyncAnswer {
  readonly copy: Omit<AccountCopy, 'counted'>;
  /** Those of the copy's parts that the device does not `have`. */
  readonly parts: Readonly<Record<string, string>>;
}

/** Merges a device's news into the account's copy of one save. `newer` is a copy that a later release wrote. */
export const SYNC_SAVE: Call<
  DeviceNews & { readonly account: string; readonly ruleset: SoloName; readonly have: readonly string[] },
  SyncAnswer,
  'newer' | 'signed-out'
> = {
  name: 'sync-save',
  input: z.object({
    account: z.string(),
    ruleset,
    records: z.array(recordEntrySchema).check(z.maxLength(HISTORY_LENGTH)),
    endings: tallySchema,
    lastMet: z.nullable(z.object({ id: z.string(), endings: tallySchema })),
    run: z.nullable(runEntrySchema),
    replaces: partNames,
    parts: z.record(partName, z.base64()),
    have: partNames,
  }),
};

/** Spends the day's ranked attempt on this run, and only then gives the seed. The same run may ask again. */
export const START_DAILY: Call<
  { readonly ruleset: SoloName; readonly runId: string; readonly contentHash: string },
  { readonly seed: string },
  'already-started' | 'other-content'
> = { name: 'start-daily', input: z.object({ ruleset, runId, contentHash: z.string() }) };

export interface Placing extends Standing {
  /** Equal points share a rank. */
  readonly rank: number;
}

export interface Submission extends SubmittedLog {
  readonly ruleset: SoloName;
  readonly day: string;
  readonly runId: string;
}

export type SubmissionRefusal = LogRefusal | 'not-started' | 'too-late' | 'already-submitted';

export const SUBMIT_DAILY: Call<Submission, Placing, SubmissionRefusal> = {
  name: 'submit-daily',
  input: z.object({
    ruleset,
    day: z.iso.date(),
    runId,
    contentHash: z.string(),
    options: z.optional(z.unknown()),
    commands: z.array(z.unknown()),
    outcome: z.string(),
  }),
};

export interface DailyBoard {
  readonly day: string;
  readonly finishers: number;
  /** A name comes with the `row` by which it can be reported. */
  readonly best: readonly (Placing & {
    readonly name: string | null;
    readonly row?: string;
    readonly isMine: boolean;
  })[];
  /** The caller's attempt, if they have made one. */
  readonly mine: {
    readonly runId: string;
    readonly contentHash: string;
    readonly placing: Placing | null;
  } | null;
}

export const GET_DAILY_BOARD: Call<{ readonly ruleset: SoloName; readonly daysAgo: 0 | 1 }, DailyBoard> = {
  name: 'get-daily-board',
  input: z.object({ ruleset, daysAgo: z.literal([0, 1]) }),
};
