import type { View } from '../../rules/view.ts';
import type { Part } from '../words/part.ts';
import type { Situation } from '../words/situations.ts';
import type { Remark } from './remark.ts';

// One meaning takes other words at another moment of the game. The signals stay the same.

type Changes = Partial<Record<Situation, Situation>>;

/** In a round, a place that is named could be taken for the one where they stand. */
const IN_A_ROUND: Changes = {
  invite: 'invite-next',
  'call-alliance': 'invite-next',
  going: 'going-next',
  second: 'second-next',
  claim: 'claim-in-round',
};
const AFTERWARDS: Changes = { saw: 'had-seen' };
const CLAIMS: readonly Situation[] = ['claim-here', 'claim-asked', 'claim-again'];

export function forTheMoment(remark: Remark, { phase, me, results }: View): Remark {
  const changes = me.death || results ? AFTERWARDS : phase.kind === 'round' ? IN_A_ROUND : {};
  const [first, second] = remark.parts;
  const parts: readonly Part[] =
    first?.situation === 'yes' && second && CLAIMS.includes(second.situation)
      ? [{ ...second, situation: 'claim-yes' }, ...remark.parts.slice(2)]
      : remark.parts;
  return {
    ...remark,
    parts: parts.map((said) => ({ ...said, situation: changes[said.situation] ?? said.situation })),
  };
}
