import type { Area } from '../../model/ruleset.ts';
import type { Animal } from '../think/animals.ts';
import { isPrey } from '../think/habits.ts';
import type { Mind } from '../think/mind.ts';

// Plans of two steps, which weighing one round at a time would not find, for animals whose game is another's life.

/** Always lying would teach hunters to ignore the bait. */
const FALSE_BAIT_SHARE = 0.65;

/** What it is worth to go where its errand takes it. */
export const ERRAND_WORTH = 0.25;

/** The predator that this prey lives for. */
function wardOf({ animals }: Mind, animal: Animal): Animal | undefined {
  const { win } = animal;
  return win.kind === 'role-wins' && isPrey(animal) ? animals.find(({ id }) => id === win.role) : undefined;
}

/** The predator that could eat an animal's ward. */
export function hunterOfWard(mind: Mind, animal: Animal = mind.me): Animal | undefined {
  const ward = wardOf(mind, animal);
  return ward && mind.animals.find(({ appetite, beats }) => appetite > 0 && beats[ward.index]);
}

/**
 * A predator that must eat in every round hunts abroad in the odd rounds, and is then sent home, where it may find
 * nobody. Prey that lives for it waits at its own home, to be free to join it. Its foe keeps away from any bait,
 * where it might be the only meal.
 */
export function errandFor(mind: Mind, me: Animal = mind.me, comingRound = mind.comingRound): Area | null {
  const { view } = mind;
  const ward = wardOf(mind, me);
  if (ward?.appetite === 1)
    return comingRound % 2 === 1 && comingRound < view.rules.rounds ? me.home : ward.home;
  const { win } = me;
  if (win.kind !== 'role-dead' || comingRound > 1 || mind.animal(win.role).appetite < 1) return null;
  const { promises, called } = mind.testimony.plansFor(1);
  const isBaited = (area: Area): boolean => !called.has(area) && [...promises.values()].includes(area);
  return [me.home, ...me.range].find((area) => !isBaited(area)) ?? null;
}

/** Where it goes instead, if it announced a place only to draw its ward's hunter there. A word to one player is kept. */
export function escapeFromBait(mind: Mind): Area | null {
  const { me, view, random, skill } = mind;
  if (mind.comingRound > 1 || !hunterOfWard(mind)) return null;
  const last = mind.heard.findLast(
    ({ seat, signals }) => seat === view.me.seat && signals.some((signal) => 'area' in signal),
  );
  if (!last || last.addressed || !random.chance(FALSE_BAIT_SHARE * (1 - skill.candour))) return null;
  const bait = mind.testimony.plansFor(1).promises.get(view.me.seat);
  return bait === me.home ? random.pick(view.legal.move.filter((area) => area !== bait)) : me.home;
}
