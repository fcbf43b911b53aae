import type { Mind } from '../think/mind.ts';
import type { Part } from '../words/part.ts';
import type { Situation } from '../words/situations.ts';
import { room, type Remark } from './remark.ts';
import { toldTo } from './story.ts';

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

export function forTheMoment(remark: Remark, mind: Mind): Remark {
  const { phase, me, results } = mind.view;
  const changes = me.death || results ? AFTERWARDS : phase.kind === 'round' ? inRound(remark, mind) : {};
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

function inRound({ parts }: Remark, mind: Mind): Changes {
  const isOldNews = parts.some(
    ({ situation, role }) => situation === 'claim' && role === toldTo(mind, room(mind)),
  );
  return isOldNews ? { ...IN_A_ROUND, claim: 'claim-again' } : IN_A_ROUND;
}
