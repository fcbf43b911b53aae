import * as z from 'zod/mini';
import { fail, ok, type Result } from './result.ts';

const FORMAT = 'food-chain-solo-save';
const HISTORY_LENGTH = 50;

/** Any zod schema is one. */
export interface Reader<Value> {
  safeParse(data: unknown): { success: true; data: Value } | { success: false };
}

/** What saving needs to know about a solo game, or about one ruleset of it. */
export interface SoloGame<Run, Summary> {
  readonly id: string;
  /** Raise it whenever `run` or `summary` changes shape, and add an upgrade from the version before. */
  readonly version: number;
  readonly run: Reader<Run>;
  readonly summary: Reader<Summary>;
  /** Keyed by the version that each one starts from. */
  readonly upgrades?: Readonly<Record<number, (save: object) => object>>;
  /** How the run ended, or null while it is undecided. */
  conclude(run: Run): { readonly ending: string; readonly summary: Summary } | null;
  /** For a run that goes on after its ending: whether `summary` is from further into it than `other`. */
  outlasts?(summary: Summary, other: Summary): boolean;
}

export interface RunRecord<Summary> {
  readonly runId: string;
  readonly seed: string;
  readonly endedAt: number;
  readonly ending: string;
  readonly summary: Summary;
}

/** One value, written at once, so that a run can never end without being recorded. */
export interface Save<Run, Summary> {
  readonly current: { readonly runId: string; readonly seed: string; readonly run: Run } | null;
  /** The latest runs, newest first. */
  readonly history: readonly RunRecord<Summary>[];
  /** How often each ending was reached. It outlives the history. */
  readonly endings: Readonly<Record<string, number>>;
}

export type SaveFault = 'damaged' | 'newer' | 'other-game';

export const EMPTY_SAVE: Save<never, never> = { current: null, history: [], endings: {} };

const header = z.looseObject({ format: z.literal(FORMAT), game: z.string(), version: z.int() });
const endings = z.record(z.string(), z.int().check(z.positive()));
const current = z.nullable(z.object({ runId: z.string(), seed: z.string(), run: z.unknown() }));
const record = z.object({
  runId: z.string(),
  seed: z.string(),
  endedAt: z.number().check(z.gte(0), z.lte(8.64e15)),
  ending: z.string(),
  summary: z.unknown(),
});

export function writeSave<Run, Summary>(
  game: SoloGame<Run, Summary>,
  save: Save<Run, Summary>,
  savedAt: number,
): string {
  return JSON.stringify({ format: FORMAT, game: game.id, version: game.version, savedAt, ...save });
}

/** A fault comes with whatever could still be read, so that a damaged run does not cost the history. */
export function readSave<Run, Summary>(
  game: SoloGame<Run, Summary>,
  text: string,
): Result<Save<Run, Summary>, { readonly fault: SaveFault; readonly salvaged: Save<Run, Summary> }> {
  const opened = open(game, text);
  if (!opened.ok) return fail({ fault: opened.error, salvaged: EMPTY_SAVE });

  const stored = opened.value;
  const run = readCurrent(game, stored.current);
  const counts = endings.safeParse(stored.endings).data;
  const entries: unknown[] = Array.isArray(stored.history) ? stored.history : [undefined];
  const history = entries.flatMap((entry) => readRecord(game, entry) ?? []);
  const save = { current: run ?? null, history, endings: countedEndings(history, counts ?? {}) };
  const whole = run !== undefined && counts !== undefined && history.length === entries.length;
  return whole ? ok(save) : fail({ fault: 'damaged', salvaged: save });
}

/** Records the current run if it has ended. Doing so again counts nothing, and only moves the record on. */
export function recordEnding<Run, Summary>(
  game: SoloGame<Run, Summary>,
  save: Save<Run, Summary>,
  now: number,
): Save<Run, Summary> {
  const outcome = save.current && game.conclude(save.current.run);
  if (!save.current || !outcome) return save;
  const entry = { runId: save.current.runId, seed: save.current.seed, endedAt: now, ...outcome };
  if (isOutlasted(game, entry, save.history)) return save;
  const others = save.history.filter((other) => !sameRun(entry, other));
  const count = (save.endings[entry.ending] ?? 0) + (others.length === save.history.length ? 1 : 0);
  return {
    current: save.current,
    history: [entry, ...others].slice(0, HISTORY_LENGTH),
    endings: { ...save.endings, [entry.ending]: count },
  };
}

/** Takes the imported run, if there is one, and loses no record or ending of either save. */
export function mergeSaves<Run, Summary>(
  game: SoloGame<Run, Summary>,
  own: Save<Run, Summary>,
  imported: Save<Run, Summary>,
): Save<Run, Summary> {
  const history = [...own.history, ...imported.history]
    .filter((entry, _, all) => !isOutlasted(game, entry, all))
    .toSorted((a, b) => b.endedAt - a.endedAt)
    .filter((entry, index, all) => all.findIndex((other) => sameRun(entry, other)) === index);
  return {
    current: imported.current ?? own.current,
    history: history.slice(0, HISTORY_LENGTH),
    endings: countedEndings(history, own.endings, imported.endings),
  };
}

function open(game: SoloGame<unknown, unknown>, text: string): Result<Record<string, unknown>, SaveFault> {
  try {
    const stored = header.parse(JSON.parse(text.trim()));
    if (stored.game !== game.id) return fail('other-game');
    if (stored.version > game.version) return fail('newer');
    let save: object = stored;
    for (let version = stored.version; version < game.version; version++) {
      const upgrade = game.upgrades?.[version];
      if (!upgrade) return fail('damaged');
      save = upgrade(save);
    }
    return ok({ ...save });
  } catch {
    return fail('damaged');
  }
}

function readCurrent<Run>(
  game: SoloGame<Run, unknown>,
  data: unknown,
): Save<Run, unknown>['current'] | undefined {
  const stored = current.safeParse(data).data;
  if (!stored) return stored;
  const run = game.run.safeParse(stored.run);
  return run.success ? { ...stored, run: run.data } : undefined;
}

function readRecord<Summary>(
  game: SoloGame<unknown, Summary>,
  data: unknown,
): RunRecord<Summary> | undefined {
  const stored = record.safeParse(data).data;
  const summary = game.summary.safeParse(stored?.summary);
  return stored && summary.success ? { ...stored, summary: summary.data } : undefined;
}

function sameRun(a: RunRecord<unknown>, b: RunRecord<unknown>): boolean {
  return a.runId === b.runId && a.ending === b.ending;
}

/** An old export brings back an earlier state of a run, which is recorded later than the run's true end. */
function isOutlasted<Summary>(
  game: SoloGame<unknown, Summary>,
  entry: RunRecord<Summary>,
  history: readonly RunRecord<Summary>[],
): boolean {
  return history.some((other) => sameRun(entry, other) && game.outlasts?.(other.summary, entry.summary));
}

/** The highest count of each ending that the history or any tally proves. */
function countedEndings(
  history: readonly RunRecord<unknown>[],
  ...tallies: Readonly<Record<string, number>>[]
): Record<string, number> {
  const counts = new Map<string, number>();
  for (const { ending } of history) counts.set(ending, (counts.get(ending) ?? 0) + 1);
  for (const [ending, count] of tallies.flatMap((tally) => Object.entries(tally))) {
    counts.set(ending, Math.max(count, counts.get(ending) ?? 0));
  }
  return Object.fromEntries(counts);
}
