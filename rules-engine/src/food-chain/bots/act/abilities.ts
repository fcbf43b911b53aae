import type { Command } from '../../model/command.ts';
import type { RoleId } from '../../model/ruleset.ts';
import type { Seat } from '../../model/state.ts';
import { prospects, regard } from '../think/goals.ts';
import type { Mind } from '../think/mind.ts';
import { lastClaim } from '../speak/speech.ts';

/** The animal that it passes for. */
export function chooseCover({ view, me, animals, random }: Mind): RoleId {
  if (view.me.disguise !== null && view.legal.disguise.length === 0) return view.me.disguise;
  const covers = animals.filter((animal) => !me.disguises || animal !== me);
  return random.weighted(covers, ({ index }) => me.covers[index] ?? 0).id;
}

export function wearDisguise({ view }: Mind, cover: RoleId): Command | null {
  const fits = view.legal.disguise.includes(cover) && view.me.disguise !== cover;
  return fits ? { type: 'disguise', role: cover } : null;
}

/** It checks on those who claim to be an animal that its goal hangs on, sooner than on strangers. */
export function peek(mind: Mind): Command[] {
  const { view, heard, random } = mind;
  if (view.legal.peek.length === 0) return [];
  const matters = (seat: Seat): boolean => {
    const claim = lastClaim(heard, seat);
    return claim !== null && regard(mind.me, mind.animal(claim)) !== 0;
  };
  const targets = random.shuffle(view.legal.peek);
  const claimants = targets.filter(matters);
  return [...claimants, ...targets.filter((seat) => !claimants.includes(seat))]
    .slice(0, view.me.peeksLeft)
    .map((target) => ({ type: 'peek', target }));
}

/** The player likeliest to win, if that is not the one that it backs already. */
export function newPrediction(mind: Mind): Seat | null {
  const { legal, me, phase } = mind.view;
  if (
    legal.predict.length === 0 ||
    phase.peekOpensAt !== null ||
    mind.looksLeft > 1 ||
    me.prediction === null
  )
    return null;
  const odds = mind.animals.map((animal) => prospects(mind, animal));
  const promise = (seat: Seat): number => mind.beliefs.expect(seat, ({ index }) => odds[index] ?? 0);
  const target = legal.predict.reduce(
    (best, seat) => (promise(seat) > promise(best) ? seat : best),
    me.prediction,
  );
  return target === me.prediction ? null : target;
}
