import { hashOf } from '../core/hash.ts';
import type { SoloRuleset, SoloTypes } from './ruleset.ts';
import { partingOf, type RunLog, type SavedRun } from './saved-run.ts';

export const HISTORY_LENGTH = 50;

export interface RunRecord<T extends SoloTypes> {
  readonly runId: string;
  readonly seed: string;
  readonly endedAt: number;
  readonly ending: string;
  readonly summary: T['summary'];
  readonly log: RunLog<T> | null;
}

/** One value, written at once, so that a run can never end without being recorded. */
export interface Save<T extends SoloTypes> {
  /** A run that has ended stays here until the next begins, so that a reload shows its ending. */
  readonly current: SavedRun<T> | null;
  /** The latest runs, newest first. */
  readonly history: readonly RunRecord<T>[];
  /** How often each ending was reached. It outlives the history. */
  readonly endings: Readonly<Record<string, number>>;
}

export const EMPTY_SAVE = { current: null, history: [], endings: {} } as const;

/** Makes this the current run. The history gets it if it has ended, and gets the run that it replaces. */
export function withCurrentRun<T extends SoloTypes>(
  ruleset: SoloRuleset<T>,
  save: Save<T>,
  current: SavedRun<T>,
  now: number,
): Save<T> {
  const { ending } = ruleset.score(current.run);
  const next = { ...leaving(ruleset, save, current, now), current };
  return ending === null ? next : recorded(ruleset, next, current, ending, now);
}

/** Goes on with one of several runs in progress, which may be the same run played two ways. The history gets the others. */
export function withChosenRun<T extends SoloTypes>(
  ruleset: SoloRuleset<T>,
  save: Save<T>,
  chosen: SavedRun<T>,
  others: readonly SavedRun<T>[],
  now: number,
): Save<T> {
  const givingUp = (kept: Save<T>, other: SavedRun<T>): Save<T> =>
    recorded(ruleset, kept, other, ruleset.score(other.run).ending ?? ruleset.save.abandoned, now);
  return { ...others.reduce(givingUp, save), current: chosen };
}

/** Takes the imported run, if there is one, and loses no record or ending of either save. */
export function mergeSaves<T extends SoloTypes>(
  ruleset: SoloRuleset<T>,
  own: Save<T>,
  imported: Save<T>,
  now: number,
): Save<T> {
  const kept = imported.current ? leaving(ruleset, own, imported.current, now) : own;
  const furthest = new Map<string, RunRecord<T>>();
  const furthestFirst = (a: RunRecord<T>, b: RunRecord<T>): number =>
    reachOf(ruleset, b) - reachOf(ruleset, a) || newestFirst(a, b);
  for (const found of [...kept.history, ...imported.history].sort(furthestFirst)) {
    const record = apartFrom(furthest, found);
    if (!furthest.has(keyOf(record))) furthest.set(keyOf(record), record);
  }
  const history = [...furthest.values()].sort(newestFirst);
  return {
    current: imported.current ?? own.current,
    history: history.slice(0, HISTORY_LENGTH),
    endings: countedEndings(history, kept.endings, imported.endings),
  };
}

/** The highest count of each ending that the history or any tally proves. */
export function countedEndings(
  history: readonly { readonly ending: string }[],
  ...tallies: Readonly<Record<string, number>>[]
): Record<string, number> {
  const counts = new Map<string, number>();
  for (const { ending } of history) counts.set(ending, (counts.get(ending) ?? 0) + 1);
  for (const [ending, count] of tallies.flatMap((tally) => Object.entries(tally))) {
    counts.set(ending, Math.max(count, counts.get(ending) ?? 0));
  }
  return Object.fromEntries(counts);
}

/** Records the current run as abandoned, if another is about to take its place before it has ended. */
function leaving<T extends SoloTypes>(
  ruleset: SoloRuleset<T>,
  save: Save<T>,
  next: SavedRun<T>,
  now: number,
): Save<T> {
  const { current } = save;
  if (!current || current.runId === next.runId || ruleset.score(current.run).ending !== null) return save;
  return recorded(ruleset, save, current, ruleset.save.abandoned, now);
}

/** Recording a run again counts nothing, and only moves its record on. */
function recorded<T extends SoloTypes>(
  ruleset: SoloRuleset<T>,
  save: Save<T>,
  { runId, seed, run, log }: SavedRun<T>,
  ending: string,
  endedAt: number,
): Save<T> {
  const { summary } = ruleset.score(run);
  const byKey = new Map(save.history.map((other) => [keyOf(other), other]));
  const record = apartFrom(byKey, { runId, seed, endedAt, ending, summary, log });
  const earlier = byKey.get(keyOf(record));
  // An old export brings back an earlier state of a run, which must not replace the run's true end.
  if (earlier && reachOf(ruleset, earlier) > reachOf(ruleset, record)) return save;
  return {
    current: save.current,
    history: [record, ...save.history.filter((other) => other !== earlier)].slice(0, HISTORY_LENGTH),
    endings: { ...save.endings, [ending]: (save.endings[ending] ?? 0) + (earlier ? 0 : 1) },
  };
}

/** Two devices can play one run in two ways to the same ending. The second is named after the move at which they part. */
function apartFrom<T extends SoloTypes>(
  byKey: ReadonlyMap<string, RunRecord<T>>,
  record: RunRecord<T>,
): RunRecord<T> {
  const log = byKey.get(keyOf(record))?.log;
  const parting = log && record.log && partingOf(log, record.log);
  if (typeof parting !== 'number') return record;
  const branch = hashOf({ parting, command: record.log?.commands[parting] }).slice(0, 4);
  return apartFrom(byKey, { ...record, runId: `${record.runId}~${branch}` });
}

/** How far into its run a record is. */
export function reachOf<T extends SoloTypes>(
  { save }: SoloRuleset<T>,
  { summary, log }: RunRecord<T>,
): number {
  return save.reach?.(summary) ?? log?.commands.length ?? 0;
}

export function keyOf({ runId, ending }: { readonly runId: string; readonly ending: string }): string {
  return JSON.stringify([runId, ending]);
}

export function newestFirst(a: { readonly endedAt: number }, b: { readonly endedAt: number }): number {
  return b.endedAt - a.endedAt;
}
