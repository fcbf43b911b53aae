import { ok, type Result } from '../../../core/index.ts';
import { RULEBOOK_CAST } from '../../model/cast.ts';
import type { Ruleset } from '../../model/ruleset.ts';
import { checkCast, checkCastCount, enabledCasts } from '../check-cast.ts';
import { checkDesign, type Design } from '../check-design.ts';
import { problemsOf } from '../fields.ts';
import { describeProblem, type DesignProblem } from '../problem.ts';
import { designFrom, type Documents } from './documents.ts';

/** The ruleset of any cast, the rulebook's included, as if it were enabled. */
export function checkTable(design: Design, cast: string): Result<Ruleset, DesignProblem[]> {
  if (cast === RULEBOOK_CAST) return checkDesign(design);
  const checked = checkCast(design, cast);
  return checked.ok ? ok(checked.value.ruleset) : checked;
}

const keyOf = (problem: DesignProblem): string => describeProblem(problem).en;

/** Of all that is in use, each once. */
export function problemsIn(documents: Documents): DesignProblem[] {
  const design = designFrom(documents);
  const tables = [RULEBOOK_CAST, ...enabledCasts(design)];
  const problems = [
    ...checkCastCount(design),
    ...tables.flatMap((cast) => problemsOf(checkTable(design, cast))),
  ];
  return [...new Map(problems.map((problem) => [keyOf(problem), problem])).values()];
}

/** What keeps a draft from being published. An error that someone else left in a cast holds back only that cast. */
export function obstaclesTo(drafted: Documents, stored: Documents): DesignProblem[] {
  const old = new Set(problemsIn(stored).map(keyOf));
  return problemsIn(drafted).filter(
    (problem) => !problem.document.startsWith('casts/') || !old.has(keyOf(problem)),
  );
}
