import type { Seat } from '../../model/state.ts';
import type { Command } from '../../rules/commands.ts';
import { prospects, regard } from '../think/goals.ts';
import type { Mind } from '../think/mind.ts';

/** How much likelier than a stranger it is to peek at a claim that matters to it and to nobody else. */
const CLAIM_PULL = 12;

/** By a round it knows something of its neighbours, and looks at the one that it is least sure of. */
function doubtAbout({ beliefs }: Mind, seat: Seat): number {
  return 0.01 + (1 - beliefs.chance(seat, beliefs.likeliest(seat))) ** 3;
}

/** With a winner to back, it hears the first talk, and then looks at those most likely to be the favourite. */
function scoutWinners(mind: Mind): Command[] {
  const { view, beliefs, animals, me } = mind;
  if (mind.looksLeft > 1 || view.legal.peek.length === 0) return [];
  const favourite = animals
    .filter((animal) => animal !== me)
    .reduce((best, animal) => (prospects(mind, animal) > prospects(mind, best) ? animal : best));
  return view.legal.peek
    .toSorted((a, b) => beliefs.chance(b, favourite) - beliefs.chance(a, favourite))
    .slice(0, view.me.peeksLeft)
    .map((target) => ({ type: 'peek', target }));
}

/**
 * It leans towards those who claim an animal that its goal hangs on. The more animals share that interest, the more
 * it leaves the checking to them, so that the table does not gang up on whoever spoke first.
 */
export function peek(mind: Mind): Command[] {
  const { view, random, testimony, animals } = mind;
  if (mind.skill.isSly && mind.me.predicts && view.phase.kind === 'meeting') return scoutWinners(mind);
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
