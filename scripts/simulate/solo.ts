import {
  describeProblem,
  type Policy,
  type SoloRuleset,
  type SoloTypes,
} from '@food-chain/rules-engine/solo';
import { UserError } from '../setup/user-error.js';
import { inUsersLanguage } from '../terminal/language.ts';

/** The content of these files, or a `UserError` that lists every mistake in them. */
export function checkedContent<T extends SoloTypes>(
  ruleset: SoloRuleset<T>,
  files: T['files'],
  shownAs: Readonly<Record<string, string>> = {},
): T['content'] {
  const content = ruleset.read(files);
  if (content.ok) return content.value;
  const problems = content.error.map((problem) => ({
    ...problem,
    file: shownAs[problem.file] ?? problem.file,
  }));
  throw new UserError(problems.map((problem) => inUsersLanguage(describeProblem(problem))).join('\n'));
}

/** Plays `games` runs with each of the ruleset's policies, and gives the results by policy. */
export function playEachPolicy<T extends SoloTypes, Played>(
  ruleset: SoloRuleset<T>,
  games: number,
  onProgress: (done: number, total: number) => void,
  playOnce: (policy: Policy<T>, game: number) => Played,
): Record<string, Played[]> {
  let done = 0;
  return mapValues(ruleset.policies, (policy) =>
    Array.from({ length: games }, (_, game) => {
      onProgress(++done, games * Object.keys(ruleset.policies).length);
      return playOnce(policy, game);
    }),
  );
}

export function mapValues<From, To>(
  record: Record<string, From>,
  to: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, to(value)]));
}
