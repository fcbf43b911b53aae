import type { Seat } from '../../model/state.ts';
import type { Command } from '../../rules/commands.ts';
import { lastClaim } from '../speak/speech.ts';
import { regard } from '../think/goals.ts';
import { Mind } from '../think/mind.ts';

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
