import { required, type Random } from '../core/index.ts';
import type { Side } from './vocabulary.ts';

interface AnyCommand {
  readonly type: string;
  readonly side?: Side;
}

/** It solves what it can, since a policy that never solves would lose Mysteries by definition. */
function alwaysSwipe<Command extends AnyCommand>(side: Side, legal: readonly Command[]): Command {
  return required(
    legal.find(({ type }) => type === 'solve') ??
      legal.find((command) => command.side === side) ??
      legal.find(({ type }) => type === 'swipe' || type === 'vote' || type === 'adjourn'),
    'legal move',
  );
}

/** The simple policies, which are the same in both rulesets, and the ruleset's own skilled one. */
export function policiesWith<Command extends AnyCommand, View extends { readonly legal: readonly Command[] }>(
  skilled: (view: View) => Command,
): Record<string, (view: View, random: Random) => Command> {
  return {
    random: ({ legal }, random) => random.pick(legal),
    'always-left': ({ legal }) => alwaysSwipe('left', legal),
    'always-right': ({ legal }) => alwaysSwipe('right', legal),
    skilled,
  };
}
