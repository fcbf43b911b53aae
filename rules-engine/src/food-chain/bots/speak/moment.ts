import type { Seat } from '../../model/state.ts';
import { isPredator } from '../think/habits.ts';
import type { Mind } from '../think/mind.ts';
import { part, type Part } from '../words/part.ts';
import type { Situation } from '../words/situations.ts';
import { aloud, isNew, room, type Remark } from './remark.ts';
import { storyFor, toldTo } from './story.ts';

// One meaning takes other words at another moment of the game. The signals stay the same.

type Changes = Partial<Record<Situation, Situation>>;

/** In a round, a place that is named could be taken for the one where they stand. */
const IN_A_ROUND: Changes = {
  invite: 'invite-next',
  'call-alliance': 'invite-next',
  going: 'going-next',
  second: 'second-next',
};
const AFTERWARDS: Changes = { saw: 'had-seen' };
const CLAIMS: readonly Situation[] = ['claim-here', 'claim-asked', 'claim-again'];
/** These would take the listener for a predator. */
const WARY: readonly Situation[] = ['not-reassured', 'all-say-prey', 'you-hungry'];

export function forTheMoment(remark: Remark, mind: Mind): Remark {
  const changes = !mind.hasSecrets ? AFTERWARDS : mind.view.phase.kind === 'round' ? IN_A_ROUND : {};
  const [first, second] = remark.parts;
  const parts: readonly Part[] =
    first?.situation === 'yes' && second && CLAIMS.includes(second.situation)
      ? [{ ...second, situation: 'claim-yes' }, ...remark.parts.slice(2)]
      : remark.parts;
  return {
    ...remark,
    parts: parts.map((said) => ({
      ...said,
      situation: changes[said.situation] ?? fitted(said, { ...remark, parts }, mind),
    })),
  };
}

function fitted({ situation, role, seat }: Part, { parts, to }: Remark, mind: Mind): Situation {
  if (WARY.includes(situation) && isHarmless(mind, to)) return 'know-you-harmless';
  switch (situation) {
    case 'claim':
      if (mind.view.phase.kind !== 'round')
        return isNew(mind, aloud(part('dodge'))) ? situation : 'claim-after-all';
      if (role === toldTo(mind, room(mind))) return 'claim-again';
      return role !== undefined && isPredator(mind.animal(role)) ? 'claim-hunter' : 'claim-in-round';
    // Their phrases open a line, and read as two lines when joined to another thought.
    case 'claim-asked':
    case 'claim-real':
      return parts.length === 1 ? situation : 'claim-plain';
    case 'plea':
      if (isAmongAllies(mind)) return 'plea-shielded';
      return to === undefined && !mind.rounds.at(-1)?.attacks.length ? 'plea-early' : situation;
    case 'harmless':
      return mind.animal(storyFor(mind, room(mind))).attacks ? situation : 'cannot-bite';
    case 'already-fed':
      return mind.view.me.ate ? situation : 'bite-is-spent';
    case 'just-us':
      return isHarmless(mind, seat) ? 'safe-with-you' : situation;
    case 'idle':
      return room(mind).length === 1 ? 'idle-for-two' : situation;
    case 'player-unknown':
      return seat !== undefined && !mind.others.includes(seat) && !mind.view.me.death
        ? 'died-unknown'
        : situation;
    default:
      return situation;
  }
}

/** A predator goes on acting afraid, except with a player that it has a deal with. */
function isHarmless({ beliefs, me, testimony, view }: Mind, seat: Seat | undefined): boolean {
  if (seat === undefined || (isPredator(me) && !testimony.hasPromised(view.me.seat, seat))) return false;
  return beliefs.expect(seat, isPredator) < 0.1;
}

/** Every animal of the alliance has been claimed by somebody here. */
function isAmongAllies({ me, animals, testimony, neighbours }: Mind): boolean {
  const claimed = neighbours.map((seat) => testimony.claims.get(seat)?.role);
  return (
    me.allied && animals.every((animal) => !animal.allied || animal === me || claimed.includes(animal.id))
  );
}
