import { openStream, Random, required } from '../core/index.ts';
import type { Ruleset } from './rulesets.ts';
import type { Side } from './vocabulary.ts';
import type { Outcome } from './world.ts';

export const POLICIES = ['random', 'always-left', 'always-right', 'skilled'] as const;
export type Policy = (typeof POLICIES)[number];

interface AnyCommand {
  readonly type: string;
  readonly side?: Side;
}

/** It solves what it can, since a policy that never solves would lose Mysteries by definition. */
function alwaysSwipe<Command extends AnyCommand>(side: Side, legal: readonly Command[]): Command | undefined {
  return (
    legal.find(({ type }) => type === 'solve') ??
    legal.find((command) => command.side === side) ??
    legal.find(({ type }) => type === 'swipe' || type === 'vote' || type === 'adjourn')
  );
}

/** Plays a run to its end. */
export function playOut<
  Run extends { readonly seed: string; readonly outcome: Outcome | null },
  Command extends AnyCommand,
  View extends { readonly legal: readonly Command[] },
>(
  ruleset: Omit<Ruleset<never, Run, Command, View>, 'read'>,
  from: Run,
  policy: Policy,
): Run & { outcome: Outcome } {
  const random = new Random(openStream(from.seed, 'policy'));
  const choose: Record<Policy, (view: View) => Command | undefined> = {
    random: ({ legal }) => random.pick(legal),
    'always-left': ({ legal }) => alwaysSwipe('left', legal),
    'always-right': ({ legal }) => alwaysSwipe('right', legal),
    skilled: ruleset.skilled,
  };
  let run = from;
  while (!run.outcome) {
    const result = ruleset.apply(run, required(choose[policy](ruleset.view(run)), 'legal move'));
    if (!result.ok) throw new Error(`The ${policy} policy was refused: ${result.error}`);
    run = result.value.state;
  }
  return { ...run, outcome: run.outcome };
}
