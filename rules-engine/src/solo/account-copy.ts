// The copy of a save that an account keeps. Runs, records and cards are parts, which only a page opens. The server
// merges this index of them, and so needs no game's rules.
import * as z from 'zod/mini';
import { hashOf } from '../core/hash.ts';
import { countedEndings, HISTORY_LENGTH, keyOf, newestFirst } from './history.ts';

/** Of a part as it is sent: deflated, in base 64. */
export const LONGEST_PART = 200_000;
/** Runs in progress that wait for the player's choice. A further one stays on its device until then. */
const MOST_RUNS = 4;
const MOST_COUNTED = 1000;
const MOST_ENDINGS = 200;
const HIGHEST_COUNT = 1e9;

const label = z.string().check(z.maxLength(80));
export const partName = z.string().check(z.regex(/^[0-9a-f]{16}$/));
/** `version` is that of the save format in which the part is written. */
const version = z.int().check(z.positive());

export const recordEntrySchema = z.object({
  runId: label,
  ending: label,
  endedAt: z.number(),
  reach: z.number(),
  version,
});
export const runEntrySchema = z.object({
  part: partName,
  content: z.nullable(partName),
  savedAt: z.number(),
  version,
});
export const tallySchema = z.record(label, z.int().check(z.positive(), z.lte(HIGHEST_COUNT)));

export const accountCopySchema = z.object({
  /** Random. A device that last met another copy knows that this one has not seen its run. */
  id: z.string(),
  records: z.array(recordEntrySchema),
  runs: z.array(runEntrySchema),
  endings: z.record(z.string(), z.int()),
  /** The latest runs that `endings` counts, long after the history has let them go. */
  counted: z.array(z.object({ runId: z.string(), ending: z.string() })),
});

export type RecordEntry = z.infer<typeof recordEntrySchema>;
export type RunEntry = z.infer<typeof runEntrySchema>;
export type AccountCopy = z.infer<typeof accountCopySchema>;
type Tally = AccountCopy['endings'];

/** What a device has, and what it has done since it last met the account's copy. */
export interface DeviceNews {
  readonly records: readonly RecordEntry[];
  readonly endings: Tally;
  readonly lastMet: { readonly id: string; readonly endings: Tally } | null;
  /** Its run in progress, if that has changed. */
  readonly run: RunEntry | null;
  /** Runs that it has played on, ended or given up. */
  readonly replaces: readonly string[];
  readonly parts: Readonly<Record<string, string>>;
}

export function emptyCopy(id: string): AccountCopy {
  return { id, records: [], runs: [], endings: {}, counted: [] };
}

export function recordPart({ runId, ending, endedAt, reach }: RecordEntry): string {
  return hashOf({ runId, ending, endedAt, reach });
}

export function partsOf({ records, runs }: Pick<AccountCopy, 'records' | 'runs'>): Set<string> {
  return new Set([...records.map(recordPart), ...runs.flatMap(partsOfRun)]);
}

/** Safe to repeat. An entry is taken only together with its parts. */
export function withDeviceNews(copy: AccountCopy, news: DeviceNews): AccountCopy {
  const held = partsOf(copy);
  const isAtHand = (part: string): boolean =>
    held.has(part) || (news.parts[part]?.length ?? Infinity) <= LONGEST_PART;
  const records = news.records.filter((record) => isAtHand(recordPart(record)));

  const { run, replaces, lastMet } = news;
  const others = copy.runs.filter(({ part }) => !replaces.includes(part) && part !== run?.part);
  const fits = others.length < MOST_RUNS;
  const isWhole = run && partsOfRun(run).every(isAtHand);
  return {
    id: copy.id,
    records: furthestRecords([...copy.records, ...records]),
    runs: !run ? others : fits && isWhole ? [run, ...others] : copy.runs,
    ...counting(copy, news.records, news.endings, lastMet?.id === copy.id ? lastMet.endings : {}),
  };
}

/** For two accounts that become one. Safe to repeat. */
export function mergeCopies(copy: AccountCopy, other: AccountCopy): AccountCopy {
  const runs = new Map([...copy.runs, ...other.runs].map((run) => [run.part, run]));
  return {
    id: copy.id,
    records: furthestRecords([...copy.records, ...other.records]),
    runs: [...runs.values()].slice(0, 2 * MOST_RUNS),
    ...counting(copy, other.counted, other.endings, {}),
  };
}

function partsOfRun({ part, content }: RunEntry): string[] {
  return content ? [part, content] : [part];
}

/** The records that `mergeSaves` would keep. */
function furthestRecords(records: readonly RecordEntry[]): RecordEntry[] {
  const bestLast = records.toSorted((a, b) => a.reach - b.reach || a.endedAt - b.endedAt);
  const best = new Map(bestLast.map((record) => [keyOf(record), record]));
  return [...best.values()].sort(newestFirst).slice(0, HISTORY_LENGTH);
}

/**
 * Adds the endings that the other side has reached since `before`. Where the two sides have a run in common, only
 * the listed runs are certain to be new. Where they have none, so are those too old to be listed.
 */
function counting(
  copy: AccountCopy,
  listed: AccountCopy['counted'] | readonly RecordEntry[],
  endings: Tally,
  before: Tally,
): Pick<AccountCopy, 'endings' | 'counted'> {
  const known = new Set(copy.counted.map(keyOf));
  const fresh = listed.filter((run) => !known.has(keyOf(run)));
  const isAllNew = fresh.length > 0 && fresh.length === listed.length;
  const freshCounts = countedEndings(fresh);
  const sums = Object.entries(endings).map(([ending, count]) => {
    const gained = Math.max(0, count - countIn(before, ending));
    const added = isAllNew ? gained : Math.min(gained, countIn(freshCounts, ending));
    return [ending, Math.min(HIGHEST_COUNT, countIn(copy.endings, ending) + added)] as const;
  });
  const highest = countedEndings([], copy.endings, endings, Object.fromEntries(sums));
  const counted = [...fresh.map(({ runId, ending }) => ({ runId, ending })), ...copy.counted];
  return {
    endings: Object.fromEntries(Object.entries(highest).slice(0, MOST_ENDINGS)),
    counted: counted.slice(0, MOST_COUNTED),
  };
}

/** An ending's id is a designer's word, and may be `constructor`. */
export function countIn(tally: Tally, ending: string): number {
  return Object.hasOwn(tally, ending) ? (tally[ending] ?? 0) : 0;
}
