import { openStream, Random } from '../core/index.ts';
import type { Applied, Policy, SoloRuleset, SoloTypes } from './ruleset.ts';

export interface Step<T extends SoloTypes> extends Applied<T> {
  readonly before: T['run'];
  readonly command: T['command'];
}

/** Lets a policy play until the run is over, or the caller stops. */
export function* play<T extends SoloTypes>(
  ruleset: SoloRuleset<T>,
  content: T['content'],
  from: T['run'],
  policy: Policy<T>,
): Generator<Step<T>> {
  const random = new Random(openStream(from.seed, 'policy'));
  let run = from;
  for (let view = ruleset.view(content, run); view.legal.length > 0; view = ruleset.view(content, run)) {
    const command = policy(view, random);
    const applied = ruleset.apply(content, run, command);
    if (!applied.ok) throw new Error(`${JSON.stringify(command)} was refused: ${applied.error}`);
    yield { ...applied.value, before: run, command };
    ({ run } = applied.value);
  }
}

/** The run as it is once the policy has played it to the end. */
export function playOut<T extends SoloTypes>(
  ruleset: SoloRuleset<T>,
  content: T['content'],
  from: T['run'],
  policy: Policy<T>,
): T['run'] {
  let last = from;
  for (const { run } of play(ruleset, content, from, policy)) last = run;
  return last;
}
