import type { SoloRuleset, SoloTypes } from './ruleset.ts';
import type { RunLog, SavedRun } from './saved-run.ts';

const HISTORY_LENGTH = 50;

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

/** Takes the imported run, if there is one, and loses no record or ending of either save. */
export function mergeSaves<T extends SoloTypes>(
  ruleset: SoloRuleset<T>,
  own: Save<T>,
  imported: Save<T>,
  now: number,
): Save<T> {
  const kept = imported.current ? leaving(ruleset, own, imported.current, now) : own;
  const furthest = new Map<string, RunRecord<T>>();
  for (const record of [...kept.history, ...imported.history].sort(newestFirst)) {
    const rival = furthest.get(keyOf(record));
    if (!rival || ruleset.save.outlasts?.(record.summary, rival.summary)) furthest.set(keyOf(record), record);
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
  const record = { runId, seed, endedAt, ending, summary: ruleset.score(run).summary, log };
  const earlier = save.history.find((other) => keyOf(other) === keyOf(record));
  // An old export brings back an earlier state of a run, which must not replace the run's true end.
  if (earlier && ruleset.save.outlasts?.(earlier.summary, record.summary)) return save;
  return {
    current: save.current,
    history: [record, ...save.history.filter((other) => other !== earlier)].slice(0, HISTORY_LENGTH),
    endings: { ...save.endings, [ending]: (save.endings[ending] ?? 0) + (earlier ? 0 : 1) },
  };
}

function keyOf({ runId, ending }: { readonly runId: string; readonly ending: string }): string {
  return JSON.stringify([runId, ending]);
}

function newestFirst(a: { readonly endedAt: number }, b: { readonly endedAt: number }): number {
  return b.endedAt - a.endedAt;
}
