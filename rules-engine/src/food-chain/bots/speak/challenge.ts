import type { RoleId } from '../../model/ruleset.ts';
import type { Seat } from '../../model/state.ts';
import { meantBy } from '../../model/statement.ts';
import type { Mind } from '../think/mind.ts';
import { part, type Part } from '../words/part.ts';
import { expose, seenAs } from './opinions.ts';
import { heardHere, isNew, room, spokenTo, type Motive } from './remark.ts';
import { claimTo, storyFor } from './story.ts';

/** It speaks up against any claim in this room that it can dispute. */
export const challenge: Motive = (mind) => {
  const listeners = room(mind);
  for (const statement of heardHere(mind)) {
    const { seat, whisperedTo } = statement;
    const claim = meantBy(statement).find((signal) => signal.kind === 'i-am');
    if (!claim || whisperedTo !== null || !listeners.includes(seat)) continue;
    const parts = looksWrong(mind, seat, claim.role) ? dispute(mind, seat, claim.role, listeners) : null;
    if (parts && isNew(mind, spokenTo(seat, ...parts))) return spokenTo(seat, ...parts);
  }
  return null;
};

/** Unprompted, it checks only the claims that plainly jar. Checking them all would slow a simulation. */
function looksWrong(mind: Mind, seat: Seat, role: RoleId): boolean {
  const { cover, me, testimony } = mind;
  return (
    role === cover ||
    role === me.id ||
    (seenAs(mind, seat) ?? role) !== role ||
    testimony.changedStory.has(seat) ||
    mind.hasJustAttacked(seat)
  );
}

/** What it says to a claim of the animal that it passes for itself, or to one that it knows is false. */
export function dispute(mind: Mind, seat: Seat, role: RoleId, listeners: readonly Seat[]): Part[] | null {
  if (role === mind.cover && role === storyFor(mind, listeners)) {
    return [claimTo(mind, listeners, 'claim-real'), part('doubt', { seat })];
  }
  const fault = mind.trust.faultOf(seat)?.kind;
  const isExposedAlready = mind.testimony.opinions.some(
    (opinion) => opinion.seat === seat && !opinion.trusts,
  );
  return (fault === 'false-claim' || fault === 'changed-story') && !isExposedAlready
    ? expose(mind, seat)
    : null;
}
