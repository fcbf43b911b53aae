import { canonicalJson, fail, hashOf, ok, type Result } from '../core/index.ts';
import type { SoloRuleset, SoloTypes } from './ruleset.ts';

/** With the seed and the content, this is all that is needed to play a run again. */
export interface RunLog<T extends SoloTypes> {
  readonly contentHash: string;
  readonly options: T['options'];
  readonly commands: readonly T['command'][];
}

export interface SavedRun<T extends SoloTypes> {
  readonly runId: string;
  readonly seed: string;
  readonly run: T['run'];
  /** Null where the ruleset plays on whatever content the site has now. */
  readonly content: T['content'] | null;
  /** Null for a run that cannot be replayed: it began without a log, or its content changed under it. */
  readonly log: RunLog<T> | null;
}

const HASHES = new WeakMap<object, string>();

/** `hashOf`, worked out once for each value. Content and records are large, and never change. */
export function rememberedHash(value: object): string {
  const hash = HASHES.get(value) ?? hashOf(value);
  HASHES.set(value, hash);
  return hash;
}

export function startSavedRun<T extends SoloTypes>(
  ruleset: SoloRuleset<T>,
  content: T['content'],
  { runId, seed, options }: { runId: string; seed: string; options: T['options'] },
): Result<SavedRun<T>, string> {
  const started = ruleset.start(content, seed, options);
  if (!started.ok) return started;
  const log = { contentHash: rememberedHash(content), options, commands: [] };
  return ok({ runId, seed, run: started.value, content: ruleset.save.keptContent ? content : null, log });
}

/** Applies a command, and adds it to the run's log. */
export function advanceSavedRun<T extends SoloTypes>(
  ruleset: SoloRuleset<T>,
  content: T['content'],
  saved: SavedRun<T>,
  command: T['command'],
): Result<{ readonly saved: SavedRun<T>; readonly beats: readonly T['beat'][] }, T['refusal']> {
  const applied = ruleset.apply(content, saved.run, command);
  if (!applied.ok) return applied;
  const { run, beats } = applied.value;
  const replayable = saved.log?.contentHash === rememberedHash(content);
  const log = replayable ? { ...saved.log, commands: [...saved.log.commands, command] } : null;
  return ok({ saved: { ...saved, run, log }, beats });
}

/** Whether `later` is `earlier` played on, so that keeping it alone loses nothing. */
export function continues<T extends SoloTypes>(later: SavedRun<T>, earlier: SavedRun<T>): boolean {
  if (later.runId !== earlier.runId || !later.log || !earlier.log) return false;
  return (
    later.log.commands.length >= earlier.log.commands.length && partingOf(later.log, earlier.log) === null
  );
}

/** The place of the first command in which two logs differ, or null if one only goes further. */
export function partingOf<T extends SoloTypes>(one: RunLog<T>, other: RunLog<T>): number | null {
  const parting = one.commands
    .slice(0, other.commands.length)
    .findIndex(
      (command, at) =>
        command !== other.commands[at] && canonicalJson(command) !== canonicalJson(other.commands[at]),
    );
  return parting < 0 ? null : parting;
}

/** Plays a log again. It fails with `other-content`, or with the first refusal. */
export function replayRun<T extends SoloTypes>(
  ruleset: SoloRuleset<T>,
  content: T['content'],
  seed: string,
  { contentHash, options, commands }: RunLog<T>,
): Result<T['run'], string> {
  if (contentHash !== rememberedHash(content)) return fail('other-content');
  const started = ruleset.start(content, seed, options);
  if (!started.ok) return started;
  let run = started.value;
  for (const command of commands) {
    const applied = ruleset.apply(content, run, command);
    if (!applied.ok) return applied;
    ({ run } = applied.value);
  }
  return ok(run);
}
