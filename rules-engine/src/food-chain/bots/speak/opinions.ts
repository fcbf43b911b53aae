import type { RoleId } from '../../model/ruleset.ts';
import type { Seat } from '../../model/state.ts';
import type { Animal } from '../think/animals.ts';
import { isPredator } from '../think/habits.ts';
import type { Mind } from '../think/mind.ts';
import { part, type Part } from '../words/part.ts';

// What a bot will say of other players, and the reasons that it gives.

const SURE = 0.9;
const WORTH_A_GUESS = 0.35;

/** It gives away no animal that its goal needs alive. */
export function mayName(mind: Mind, animal: Animal): boolean {
  return animal !== mind.me && mind.stake(animal) < 0.2;
}

export function seenAs({ view }: Mind, seat: Seat): RoleId | undefined {
  return view.me.peeks.find(({ target }) => target === seat)?.seen;
}

/** What it knows or guesses a player to be, if it has any idea and no cause to hide it. */
export function tellAnimal(mind: Mind, seat: Seat, hidesNothing = false): Part | null {
  const animal = mind.beliefs.likeliest(seat);
  const chance = mind.beliefs.chance(seat, animal);
  const role = animal.id;
  if (chance < WORTH_A_GUESS || !(hidesNothing || mayName(mind, animal))) return null;
  if (seenAs(mind, seat) === role) return part('saw', { seat, role });
  if (mind.testimony.openClaims.get(seat) === role) return part('they-claimed', { seat, role });
  return part(chance > SURE ? 'know' : 'guess', { seat, role });
}

export function opinionOf(mind: Mind, seat: Seat): Part[] {
  return expose(mind, seat) ?? [tellAnimal(mind, seat) ?? part('player-unknown', { seat })];
}

/** Calls out a player that it has caught, with its reason. It covers for those that it needs. */
export function expose(mind: Mind, seat: Seat): Part[] | null {
  const fault = mind.trust.faultOf(seat);
  if (!fault || mind.beliefs.expect(seat, (animal) => mind.stake(animal)) > 0.2) return null;
  // The only proof would be that it is that animal itself.
  if (fault.kind === 'false-claim' && fault.role === mind.me.id && mind.cover !== mind.me.id) return null;
  const seen = seenAs(mind, seat);
  const reason =
    fault.kind === 'false-claim' && seen ? part('saw', { seat, role: seen }) : whyDoubt(mind, seat);
  return [part('doubt', { seat }), reason];
}

export function whyDoubt(mind: Mind, seat: Seat): Part {
  const fault = mind.trust.faultOf(seat);
  switch (fault?.kind) {
    case 'false-claim':
      return fault.role === mind.me.id && !seenAs(mind, seat) ? part('because-mine') : howItKnows(mind, seat);
    case 'changed-story':
      return part('because-changed');
    case 'false-report':
      return part('because-misled');
    case 'betrayal':
    case 'broken-promise':
      return part('because-promise');
    case undefined:
      return howItKnows(mind, seat);
  }
}

/** Its best ground for what it thinks a player is. */
export function howItKnows(mind: Mind, seat: Seat): Part {
  const { rounds, testimony } = mind;
  if (seenAs(mind, seat)) return part('because-peek');
  const attacks = rounds.flatMap((round) => round.attacks);
  if (attacks.some(({ attacker }) => attacker === seat)) return part('because-attack');
  if (attacks.some(({ target }) => target === seat)) return part('because-bitten');
  if (testimony.reports.some((report) => report.seat === seat && report.speaker !== mind.view.me.seat))
    return part('because-said');
  return part(rounds.some(({ company }) => company.includes(seat)) ? 'because-moves' : 'because-hunch');
}

/** Of some players, the one that it trusts least or fears most. */
export function chiefSuspect(mind: Mind, among: readonly Seat[]): Seat | null {
  const unease = (seat: Seat): number =>
    mind.beliefs.expect(seat, (animal) => isPredator(animal) && mayName(mind, animal)) +
    (expose(mind, seat) ? 1 : 0);
  const seat = highest(among, unease);
  return seat !== null && unease(seat) > 0.4 ? seat : null;
}

export function highest(seats: readonly Seat[], score: (seat: Seat) => number): Seat | null {
  return seats.reduce<Seat | null>(
    (best, seat) => (best === null || score(seat) > score(best) ? seat : best),
    null,
  );
}
