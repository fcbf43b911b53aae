import { AREAS, type Area } from '../../model/ruleset.ts';
import type { Command } from '../../rules/commands.ts';
import { whyClosed } from '../../rules/movement.ts';
import type { Animal } from '../think/animals.ts';
import type { Mind } from '../think/mind.ts';
import { callsFor, Forecast, mostCalled } from '../think/whereabouts.ts';
import { crowdWorth, leanings, type Crowd } from '../think/worth.ts';

/** What it is worth to turn up where it said it would, or where a friend asked it to. */
const KEPT_PROMISE_WORTH = 0.2;

/** What the next round counts for, beside this one. */
const NEXT_ROUND_WEIGHT = 0.7;

export function chooseMove(mind: Mind): Command | null {
  const { legal, phase, me } = mind.view;
  if (legal.move.length < 2) return null;
  const calls = callsFor(mind.heard, phase.round);
  const rendezvous = rendezvousFor(mind, phase.round);
  const forecast = new Forecast(mind.animals, mind.rounds.at(-1), calls, rendezvous);
  const promised = [...calls]
    .filter(([seat]) => seat === me.seat || mind.beliefs.expect(seat, (animal) => mind.stake(animal)) > 0.3)
    .map(([, area]) => area);

  const freedom = freedomWorth(mind);
  const chances = leanings(
    legal.move.map(
      (area) =>
        crowdWorth(mind, expectCrowd(mind, forecast, area, area === rendezvous)) +
        (promised.includes(area) ? KEPT_PROMISE_WORTH : 0) +
        (area === mind.me.home ? freedom : 0),
    ),
  );
  return {
    type: 'move',
    area: mind.random.weighted(legal.move, (area) => chances[legal.move.indexOf(area)] ?? 0),
  };
}

/**
 * Going out now means going home next round. That matters most to one that must eat in every round, and to one
 * that must find, or avoid, a certain animal.
 */
function freedomWorth(mind: Mind): number {
  const { me, animals } = mind;
  if (mind.roundsLeft === 1 || (me.appetite < 1 && !('role' in me.win))) return 0;
  const forecast = new Forecast(animals, { area: null, company: [] }, new Map(), null);
  const open = mind.view.legal.move;
  const worths = open.map((area) => crowdWorth(mind, expectCrowd(mind, forecast, area, false)));
  return NEXT_ROUND_WEIGHT * (Math.max(...worths) - (worths[open.indexOf(me.home)] ?? 0));
}

export function openToAlliance({ animals }: Mind): Area[] {
  return AREAS.filter((area) => animals.every((animal) => !animal.allied || !whyClosed(animal, null, area)));
}

/**
 * Where the alliance seems to have agreed to spend a round. The likelier an ally, the more a caller counts.
 * An agreement holds again two rounds on, when all are free once more, unless the shield is lost for good.
 */
export function rendezvousFor(mind: Mind, round: number): Area | null {
  if (round < 1 || !shieldRemains(mind)) return null;
  const open = openToAlliance(mind);
  const called = mostCalled(callsFor(mind.heard, round), (seat, area) =>
    open.includes(area) ? mind.beliefs.expect(seat, (animal) => animal.allied) : 0,
  );
  return called ?? rendezvousFor(mind, round - 2);
}

function shieldRemains(mind: Mind): boolean {
  const dead = mind.rounds.flatMap((round) => round.dead);
  if (dead.length === 0 || mind.view.rules.allianceRule === 'survivors') return true;
  return dead.reduce((lost, seat) => lost + mind.beliefs.expect(seat, (animal) => animal.allied), 0) < 0.7;
}

function expectCrowd(mind: Mind, forecast: Forecast, area: Area, isRendezvous: boolean): Crowd {
  const { animals, beliefs } = mind;
  const present = animals.map(() => 0);
  const arrivals = mind.others.map((seat) => {
    const going = forecast.going(seat, area);
    return animals.map((animal) => {
      const comes = beliefs.chance(seat, animal) * (going[animal.index] ?? 0);
      present[animal.index] = Math.min(1, (present[animal.index] ?? 0) + comes);
      return comes;
    });
  });
  if (!isRendezvous) return { arrivals, present, shield: 0 };

  // Allies come or stay away together, so the chance of all is nearer to the least than to the product.
  const awaited = animals.filter((animal) => animal.allied && animal !== mind.me);
  const comes = (ally: Animal): number => {
    const excused =
      mind.view.rules.allianceRule === 'survivors' ? 1 - mind.chanceAmong(mind.others, ally) : 0;
    return (present[ally.index] ?? 0) + excused;
  };
  return { arrivals, present, shield: Math.min(1, ...awaited.map(comes)) };
}
