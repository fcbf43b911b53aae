import { AREAS, openAreas, type Area } from '../../model/ruleset.ts';
import type { Seat } from '../../model/state.ts';
import type { Command } from '../../rules/commands.ts';
import { staysAway } from '../../rules/movement.ts';
import type { Animal } from '../think/animals.ts';
import { isPrey } from '../think/habits.ts';
import type { Mind } from '../think/mind.ts';
import { Forecast, mostCalled } from '../think/whereabouts.ts';
import { crowdWorth, leanings, type Crowd } from '../think/worth.ts';
import { chancesByArea } from '../foresee/foresight.ts';
import type { Outlook } from '../foresee/routines.ts';
import { ERRAND_WORTH, errandFor, escapeFromBait } from './errands.ts';

/** What it is worth to turn up where it said it would, or where a friend asked it to. */
const KEPT_PROMISE_WORTH = 0.2;

/** An ally this certain is followed whatever it has said before, even where it only says that it will go. */
const PLAINLY_ALLY = 0.9;

/** What the next round counts for, beside this one. */
const NEXT_ROUND_WEIGHT = 0.7;

/** What a stranger's warning takes off a place. */
const WARNING_COST = 0.08;

/** What it gives up by staying away now, when a later round may need that more. */
const STRAY_COST = 0.02;

/** It agrees to a place that is worth at most this much less than the best. */
const SMALL_FAVOUR = 0.12;

/** It goes by the promises of a player with more credit than this. */
const CREDIBLE = 0.5;

export function chooseMove(mind: Mind): Command[] {
  const { view, skill, random } = mind;
  if (view.legal.move.length < 2) return [];
  const hasPromised = mind.testimony.plansFor(mind.comingRound).promises.has(view.me.seat);
  const isLapse = skill.lapses > 0 && !hasPromised && random.chance(skill.lapses);
  return [
    { type: 'move', area: isLapse ? random.pick(view.legal.move) : (escapeFromBait(mind) ?? planMove(mind)) },
  ];
}

/** Where it would spend the coming round. It keeps its promise, unless breaking it pays. */
export function planMove(mind: Mind): Area {
  const worths = weighAreas(mind);
  const promised = mind.testimony.plansFor(mind.comingRound).promises.get(mind.view.me.seat);
  if (promised && shortfall(worths, promised) <= KEPT_PROMISE_WORTH) return promised;
  const areas = [...worths.keys()];
  if (plansRoute(mind)) return mind.random.pick(areas.filter((area) => shortfall(worths, area) === 0));
  const chances = leanings([...worths.values()]);
  return mind.random.weighted(areas, (area) => chances[areas.indexOf(area)] ?? 0);
}

export function isWorthPromising(mind: Mind, area: Area): boolean {
  return shortfall(weighAreas(mind), area) <= SMALL_FAVOUR;
}

/** One that lives for another does better by errands and calls, which an imagined game leaves out. */
function plansRoute({ skill, me }: Mind): boolean {
  return skill.foresees && me.win.kind !== 'role-wins';
}

function shortfall(worths: ReadonlyMap<Area, number>, area: Area): number {
  return Math.max(...worths.values()) - (worths.get(area) ?? -Infinity);
}

/** What each area that is open to it is worth for the coming round. */
function weighAreas(mind: Mind): Map<Area, number> {
  if (plansRoute(mind)) return chancesByArea(mind, outlookOf(mind));
  const { me, view, testimony, trust, beliefs } = mind;
  const open = AREAS.filter((area) => !mind.whyClosed(area));
  const { promises, warnings } = testimony.plansFor(mind.comingRound);
  const rendezvous = rendezvousFor(mind, mind.comingRound);
  const believed = new Map(
    [...promises].filter(([seat]) => seat === view.me.seat || isCredible(seat) || isNeeded(seat)),
  );
  const forecast = new Forecast(mind.animals, mind.rounds.at(-1), believed, rendezvous);
  const freedom = freedomWorth(mind, open);

  function isCredible(seat: Seat): boolean {
    return trust.creditOf(seat) > CREDIBLE;
  }
  function isNeeded(seat: Seat): boolean {
    return seat !== view.me.seat && beliefs.expect(seat, (animal) => mind.stake(animal)) > 0.3;
  }
  const isPartner = (seat: Seat): boolean => isPrey(me) && testimony.hasPromised(view.me.seat, seat);
  const asked = [...believed].flatMap(([seat, area]) => (isPartner(seat) || isNeeded(seat) ? area : []));
  const errand = asked.length > 0 ? null : errandFor(mind);
  const worthOf = (area: Area): number => {
    let worth = crowdWorth(mind, expectCrowd(mind, forecast, area, area === rendezvous));
    if (area === me.home) worth += freedom;
    if (area === errand) worth += ERRAND_WORTH;
    if (mind.roundsLeft > 1 && staysAway(me, view.me.area, area)) worth -= STRAY_COST;
    if (asked.includes(area)) worth += KEPT_PROMISE_WORTH;
    for (const [seat, warned] of warnings) {
      if (warned === area && seat !== view.me.seat) worth -= WARNING_COST * trust.creditOf(seat);
    }
    return worth;
  };
  return new Map(open.map((area) => [area, worthOf(area)]));
}

/**
 * Going out now means going home next round. That matters most to one that must eat in every round, and to one
 * that must find, or avoid, a certain animal.
 */
function freedomWorth(mind: Mind, open: readonly Area[]): number {
  const { me, animals } = mind;
  if (mind.comingRound >= mind.view.rules.rounds || (me.appetite < 1 && !('role' in me.win))) return 0;
  const forecast = new Forecast(animals, { area: null, company: [] }, new Map(), null);
  const worths = open.map((area) => crowdWorth(mind, expectCrowd(mind, forecast, area, false)));
  return NEXT_ROUND_WEIGHT * (Math.max(...worths) - (worths[open.indexOf(me.home)] ?? 0));
}

export function outlookOf(mind: Mind): Outlook {
  const { testimony, trust, comingRound } = mind;
  const promises = [...testimony.plansFor(comingRound).promises].filter(
    ([seat]) => trust.creditOf(seat) > CREDIBLE,
  );
  return { promises: new Map(promises), rendezvous: rendezvousFor(mind, comingRound) };
}

export function openToAlliance({ animals, view }: Mind): Area[] {
  return openAreas(view.rules).filter((area) =>
    animals.every((animal) => !animal.allied || animal.range.includes(area)),
  );
}

/**
 * Where the alliance seems to have agreed to spend a round. The likelier an ally, the more a caller counts.
 * An agreement holds again two rounds on, when all are free once more, unless the shield is lost for good.
 */
export function rendezvousFor(mind: Mind, round: number): Area | null {
  if (round < 1) return null;
  if (mind.testimony.plansFor(round).promises.size === 0) return rendezvousFor(mind, round - 2);
  if (!shieldRemains(mind)) return null;
  const open = openToAlliance(mind);
  const { promises, called } = mind.testimony.plansFor(round);
  const agreed = mostCalled(promises, (seat, area) => {
    if (!open.includes(area)) return 0;
    const isAlly = mind.beliefs.expect(seat, (animal) => animal.allied);
    if (isAlly > PLAINLY_ALLY) return isAlly;
    return called.has(area) ? isAlly * Math.min(1, mind.trust.creditOf(seat)) : 0;
  });
  return agreed ?? rendezvousFor(mind, round - 2);
}

export function shieldRemains(mind: Mind): boolean {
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
