import { AREAS } from '../../model/ruleset.ts';
import { stakesOf, urgency } from './goals.ts';
import type { Animal } from './animals.ts';
import { crowdWorth, leanings, type Agent } from './worth.ts';

/** For each animal, the chance that it chooses each of `AREAS` when it is free to and nobody has called it. */
export type LikelyAreas = readonly (readonly number[])[];

const ROUNDS_AHEAD = 3;
const REFINEMENTS = 40;

const known = new WeakMap<readonly Animal[], LikelyAreas>();

/**
 * Hunters go where prey is likely, and prey where hunters are not. Each imagined animal answers the others'
 * choices so far, again and again, and the average settles (fictitious play). Done once for each ruleset.
 */
export function likelyAreasOf(animals: readonly Animal[]): LikelyAreas {
  let likelyAreas = known.get(animals);
  if (likelyAreas) return likelyAreas;

  const agents = animals.map((me) => imagine(me, animals));
  likelyAreas = animals.map(({ home }) => AREAS.map((area) => Number(area === home)));
  for (let guess = 1; guess <= REFINEMENTS; guess++) {
    const soFar: LikelyAreas = likelyAreas;
    likelyAreas = agents.map((agent) =>
      answer(agent, soFar).map(
        (chance, area) => (chance + guess * (soFar[agent.me.index]?.[area] ?? 0)) / (guess + 1),
      ),
    );
  }
  known.set(animals, likelyAreas);
  return likelyAreas;
}

/** An animal as bots imagine it, with no knowledge of who is who. */
export function imagine(me: Animal, animals: readonly Animal[], roundsLeft = ROUNDS_AHEAD): Agent {
  const stakes = stakesOf({ me, animals, roundsLeft }, null);
  const ownNeed = urgency(me, 0, roundsLeft);
  return { me, animals, roundsLeft, ownNeed, stake: ({ index }) => stakes[index] ?? 0 };
}

function answer(agent: Agent, likelyAreas: LikelyAreas): number[] {
  const { me, animals } = agent;
  const worths = AREAS.map((area, place) => {
    if (!me.range.includes(area)) return -Infinity;
    const present = animals.map((animal) => (animal === me ? 0 : (likelyAreas[animal.index]?.[place] ?? 0)));
    // It cannot tell one stranger from another.
    const stranger = present.map((chance) => chance / (animals.length - 1));
    return crowdWorth(agent, { arrivals: animals.slice(1).map(() => stranger), present, shield: 0 });
  });
  return leanings(worths);
}
