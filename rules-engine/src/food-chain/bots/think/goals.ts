import { isPrey } from './habits.ts';
import { animalById, type Animal } from './animals.ts';
import type { Agent } from './worth.ts';

type Player = Pick<Agent, 'me' | 'animals' | 'roundsLeft'>;

/**
 * For a prediction, the chance that the named player is an animal. For a wager, what that animal's life is worth.
 * Null where the named players are not known.
 */
export type Picks = ((picked: Animal) => number) | null;

/** What a friend or a foe of an animal counts for, as a share of the animal itself. */
const FRIEND_WORTH = 0.2;
/** What a predator's future meal counts for, and a rival's against it. */
const FUTURE_MEAL_WORTH = 0.15;
/** What one more death is worth to a role that counts them. */
const DEATH_WORTH = 0.3;

/** For each animal, what its life is worth to this bot's goal. */
export function stakesOf(player: Player, picks: Picks): number[] {
  const { me, animals } = player;
  const direct = animals.map((animal) => stakeIn(player, me, animal, picks));
  const stakes = [...direct];
  const roundsAhead = player.roundsLeft - 1;
  for (const principal of me.win.kind === 'deaths' ? [] : animals) {
    const stake = direct[principal.index] ?? 0;
    if (Math.abs(stake) < 0.05 || roundsAhead === 0) continue;
    for (const animal of animals) {
      if (animal === principal) continue;
      const food = Number(principal.beats[animal.index]) - (animal.appetite * roundsAhead) / 2;
      const use = FRIEND_WORTH * regard(animal, principal) + FUTURE_MEAL_WORTH * principal.appetite * food;
      stakes[animal.index] = (stakes[animal.index] ?? 0) + stake * use;
    }
  }
  return stakes;
}

/** What the life of `animal` is worth to the goal of `holder`. */
function stakeIn(player: Player, holder: Animal, animal: Animal, picks: Picks): number {
  const { win } = holder;
  switch (win.kind) {
    case 'survives':
      return Number(animal === holder);
    case 'role-dead':
      return -Number(animal.id === win.role);
    case 'role-wins':
      return stakeIn(player, animalById(player.animals, win.role), animal, null);
    case 'deaths':
      // A predator is worth more alive for as long as it has several meals ahead of it.
      return DEATH_WORTH * (animal.appetite * player.roundsLeft - 1);
    case 'prediction-wins':
      if (!picks) return 0;
      return player.animals.reduce(
        (sum, picked) => sum + picks(picked) * stakeIn(player, picked, animal, null),
        0,
      );
    case 'wager':
      return picks?.(animal) ?? 0;
  }
}

/** 1 if `animal` is on the side of `other`, and -1 if it is out to see it dead. */
export function regard(animal: Animal, other: Animal): number {
  const { win } = animal;
  if ('role' in win && win.role === other.id) return win.kind === 'role-wins' ? 1 : -1;
  return Number(animal !== other && animal.allied && other.allied);
}

/** How much of its life hangs on a meal in this round, from 0 to 1. */
export function urgency(animal: Animal, hunger: number, roundsLeft: number): number {
  if (animal.starvesAfter === null) return 0;
  const roundsToLive = Math.max(1, animal.starvesAfter - hunger);
  return roundsToLive > roundsLeft ? 0 : 1 / (roundsToLive * Math.sqrt(roundsToLive));
}

/** A rough guess at how often an animal wins, for choosing whom to back. */
export function prospects(player: Player, animal: Animal): number {
  const { win } = animal;
  switch (win.kind) {
    case 'survives':
      return survival(player, animal);
    case 'role-dead':
      return 1 - survival(player, animalById(player.animals, win.role));
    case 'role-wins':
      return prospects(player, animalById(player.animals, win.role));
    case 'deaths': {
      const meals = player.animals.reduce((sum, other) => sum + other.appetite * player.roundsLeft, 0);
      return 1 / (1 + Math.exp(win.count - 0.85 * meals));
    }
    case 'prediction-wins':
      return 0.3;
    case 'wager':
      return 0.5;
  }
}

/** A rough guess at how often an animal is alive at the end. */
export function survival({ animals, roundsLeft }: Player, animal: Animal): number {
  const exposure = (hunter: Animal): number => {
    if (!hunter.range.includes(animal.home)) return 0.25;
    return hunter.home === animal.home ? 2 : 1;
  };
  const hunters = animals.filter((hunter) => hunter.beats[animal.index]);
  const mealsNearby = hunters.reduce(
    (sum, hunter) => sum + hunter.appetite * roundsLeft * exposure(hunter),
    0,
  );
  const uneaten = Math.exp(-mealsNearby / Math.max(1, animals.filter(isPrey).length));
  const needs = animal.starvesAfter === null ? 0 : 1 / animal.starvesAfter;
  const fed = (1 - 0.3 * needs) ** (needs * roundsLeft);
  return uneaten * fed;
}
