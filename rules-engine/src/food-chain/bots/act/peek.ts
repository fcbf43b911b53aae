import type { Seat } from '../../model/state.ts';
import type { Command } from '../../rules/commands.ts';
import { regard } from '../think/goals.ts';
import type { Mind } from '../think/mind.ts';

/** How much likelier than a stranger it is to peek at a claim that matters to it and to nobody else. */
const CLAIM_PULL = 12;

/** By a round it knows something of its neighbours, and looks at the one that it is least sure of. */
function doubtAbout({ beliefs }: Mind, seat: Seat): number {
  return 0.01 + (1 - beliefs.chance(seat, beliefs.likeliest(seat))) ** 3;
}

/**
 * It leans towards those who claim an animal that its goal hangs on. The more animals share that interest, the more
 * it leaves the checking to them, so that the table does not gang up on whoever spoke first.
 */
export function peek(mind: Mind): Command[] {
  const { view, random, testimony, animals } = mind;
  const pull = (seat: Seat): number => {
    if (view.phase.kind === 'round') return doubtAbout(mind, seat);
    const claim = testimony.claims.get(seat);
    const claimed = claim && mind.animal(claim.role);
    if (!claimed || regard(mind.me, claimed) === 0) return 1;
    const interested = claim.whispered ? 1 : animals.filter((animal) => regard(animal, claimed) !== 0).length;
    return 1 + CLAIM_PULL / interested ** 2;
  };
  const targets: Seat[] = [];
  while (targets.length < Math.min(view.me.peeksLeft, view.legal.peek.length)) {
    targets.push(random.weighted(view.legal.peek, (seat) => (targets.includes(seat) ? 0 : pull(seat))));
  }
  return targets.map((target) => ({ type: 'peek', target }));
}
