import * as z from 'zod/mini';
import { fail, hashOf, ok, type Result } from '../core/index.ts';
import type { SoloRuleset, SoloTypes, Standing } from './ruleset.ts';
import { rememberedHash } from './saved-run.ts';

/** Several times what a whole run takes. */
export const MOST_RANKED_COMMANDS = 3000;

export type LogRefusal = 'too-long' | 'other-content' | 'other-options' | 'edited' | 'unfinished';

/** A run's log as a page sends it. None of it has been checked. */
export interface SubmittedLog {
  readonly contentHash: string;
  readonly options?: unknown;
  readonly commands: readonly unknown[];
  /** `outcomeOf` the run that the player saw. */
  readonly outcome: string;
}

/** Names where a run ended, so that a log which is legal but leads elsewhere is not scored as that run. */
export function outcomeOf<T extends SoloTypes>(ruleset: SoloRuleset<T>, run: T['run']): string {
  return hashOf({ seed: run.seed, ...ruleset.score(run) });
}

/** Plays a log on the judge's own seed and content. It must stop at the run's first ending. */
export function judgeLog<T extends SoloTypes>(
  ruleset: SoloRuleset<T>,
  content: T['content'],
  seed: string,
  log: SubmittedLog,
): Result<Standing, LogRefusal> {
  if (log.commands.length > MOST_RANKED_COMMANDS) return fail('too-long');
  if (log.contentHash !== rememberedHash(content)) return fail('other-content');
  const options = z.safeParse(ruleset.optionsSchema, log.options);
  if (!options.success || !ruleset.ranking.allows(options.data)) return fail('other-options');
  const started = ruleset.start(content, seed, options.data);
  if (!started.ok) return fail('other-options');

  let run = started.value;
  for (const written of log.commands) {
    const command = z.safeParse(ruleset.commandSchema, written).data;
    if (!command || ruleset.score(run).ending !== null) return fail('edited');
    const applied = ruleset.apply(content, run, command);
    if (!applied.ok) return fail('edited');
    ({ run } = applied.value);
  }
  if (ruleset.score(run).ending === null) return fail('unfinished');
  if (outcomeOf(ruleset, run) !== log.outcome) return fail('edited');
  return ok(ruleset.ranking.standing(run));
}
