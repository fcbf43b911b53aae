import type { Animal } from './animals.ts';
import { urgency } from './goals.ts';

/** Whoever weighs a choice: a bot itself, or an animal as bots imagine it. */
export interface Agent {
  readonly me: Animal;
  readonly animals: readonly Animal[];
  readonly roundsLeft: number;
  /** How much of its life hangs on a meal in this round, from 0 to 1. */
  readonly ownNeed: number;
  /** What an animal's life is worth to its goal: 1 is the whole game, and below 0 it wants it dead. */
  stake(animal: Animal): number;
}

/** Areas whose worth is this close are chosen about as often, so that a bot is hard to predict. */
const CLOSE_CALL = 0.07;

/** Where little is at stake, a close call is at most this share of the gap between the best area and the worst. */
const CLOSE_CALL_SHARE = 0.25;

/** The chance of choosing each of some areas, given their worths. A closed one is worth minus infinity. */
export function leanings(worths: readonly number[]): number[] {
  const best = Math.max(...worths);
  const spread = best - Math.min(...worths.filter(Number.isFinite));
  const closeCall = Math.min(CLOSE_CALL, Number.EPSILON + CLOSE_CALL_SHARE * spread);
  const weights = worths.map((worth) => Math.exp((worth - best) / closeCall));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** Who is expected in an area. */
export interface Crowd {
  /** For each other seat, the chance that it comes as each animal. */
  readonly arrivals: readonly (readonly number[])[];
  /** For each animal, the chance that it comes. */
  readonly present: readonly number[];
  readonly shield: number;
}

interface Odds {
  /** The chance that the alliance shields its members. */
  readonly shield: number;
  /** How much of the target's life hangs on being fed by the attacker's death, from 0 to 1. */
  readonly need: number;
}

/** What attacking this animal would do for its goal. */
export function strikeWorth(agent: Agent, target: Animal, { shield, need }: Odds): number {
  const { me, ownNeed } = agent;
  // One that starves tonight anyway has nothing to lose.
  const dying = -agent.stake(me) * (1 - ownNeed);
  const lands = target.allied ? 1 - shield : 1;
  const verdict = me.verdicts[target.index];
  switch (verdict?.outcome) {
    case 'kill':
      return lands * (agent.stake(me) * ownNeed - agent.stake(target));
    case 'backfire':
      // The shield comes after a defence such as venom, and before the ranks.
      return verdict.reason === 'weaker' ? lands * (dying + agent.stake(target) * need) : dying;
    default:
      return 0;
  }
}

/** What spending a round among this crowd would do for its goal. */
export function crowdWorth(agent: Agent, { arrivals, present, shield }: Crowd): number {
  const { me, animals, roundsLeft } = agent;
  const needs = animals.map(() => 0);
  let worth = 0;
  let nobodyElseDies = 1;
  for (const hunter of animals) {
    if (hunter.appetite === 0 || hunter === me) continue;
    let otherFood = 0;
    for (const { index, allied } of animals) {
      if (hunter.beats[index]) otherFood += (present[index] ?? 0) * (allied ? 1 - shield : 1);
    }
    // A meal matters to a hunter only so far as it would find no other.
    const need = urgency(hunter, 0.5, roundsLeft + 1) * Math.exp(-otherFood);
    const attacked = ((present[hunter.index] ?? 0) * (0.5 + hunter.appetite / 2)) / (1 + otherFood);
    needs[hunter.index] = need;
    nobodyElseDies *= 1 - attacked * otherFood;
    worth += attacked * beingAttacked(agent, hunter, me.allied ? shield : 0, need);
  }
  if (me.diet.sharesKills) worth += agent.stake(me) * agent.ownNeed * (1 - nobodyElseDies);
  if (!me.attacks) return worth;
  const worths = animals.map((animal) =>
    strikeWorth(agent, animal, { shield, need: needs[animal.index] ?? 0 }),
  );
  return worth + bestStrike(arrivals, worths);
}

function beingAttacked(agent: Agent, hunter: Animal, shield: number, need: number): number {
  switch (hunter.verdicts[agent.me.index]?.outcome) {
    case 'kill':
      return (1 - shield) * (agent.stake(hunter) * need - agent.stake(agent.me));
    case 'backfire':
      return -agent.stake(hunter);
    default:
      return 0;
  }
}

/** The worth of attacking the best of whoever turns up. */
function bestStrike(arrivals: Crowd['arrivals'], worths: readonly number[]): number {
  if (worths.every((worth) => worth <= 0)) return 0;
  const targets = arrivals.map((chances) => {
    const comes = chances.reduce((sum, chance) => sum + chance, 0);
    const gain = chances.reduce((sum, chance, index) => sum + chance * (worths[index] ?? 0), 0);
    return { comes, worth: gain / comes };
  });
  return targets
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => a.worth - b.worth)
    .reduce((otherwise, { comes, worth }) => comes * worth + (1 - comes) * otherwise, 0);
}
