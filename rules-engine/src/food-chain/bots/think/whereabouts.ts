import { AREAS, type Area } from '../../model/ruleset.ts';
import type { Seat } from '../../model/state.ts';
import { likelyAreasOf, type LikelyAreas } from './likely-areas.ts';
import type { Animal } from './animals.ts';
import type { RoundMemory } from './memory.ts';

/** A stranger's call clears this, and that of a player who is plainly no ally does not. */
const LEAST_SUPPORT = 0.15;

/** The area with the most weight of callers behind it. Of equals, the one that was called last. */
export function mostCalled(
  calls: ReadonlyMap<Seat, Area>,
  weightOf: (seat: Seat, area: Area) => number,
): Area | null {
  const support = { river: 0, sky: 0, field: 0, forest: 0 };
  let best: Area | null = null;
  for (const [seat, area] of calls) {
    support[area] += weightOf(seat, area);
    if (support[area] > LEAST_SUPPORT && (best === null || support[area] >= support[best])) best = area;
  }
  return best;
}

type Sighting = Pick<RoundMemory, 'area' | 'company'>;

const KEEPS_RENDEZVOUS = 0.85;
const KEEPS_PROMISE = 0.8;
/** The chance that the hungriest of hunters goes where somebody has promised to be. */
const TAKES_BAIT = 0.7;
/** The chance that an animal out of sight was away from home too, and so must go back. */
const WAS_AWAY = 0.55;
/** The chance that an animal with a way to stay away has used it up, or saves it. */
const GOES_HOME_ANYWAY = 0.4;

/** Where the others will spend a round, as it looks from the round before. */
export class Forecast {
  readonly #animals: readonly Animal[];
  readonly #likelyAreas: LikelyAreas;
  readonly #last: Sighting | undefined;
  readonly #calls: ReadonlyMap<Seat, Area>;
  readonly #rendezvous: Area | null;
  /** Where somebody has promised to be, away from the alliance's shield. */
  readonly #bait: Area | null;
  /** Seats differ only in their promise and in whether they were seen, so they share their chances. */
  readonly #shared = new Array<readonly number[] | undefined>(2 * AREAS.length * (AREAS.length + 1));

  constructor(
    animals: readonly Animal[],
    last: Sighting | undefined,
    calls: ReadonlyMap<Seat, Area>,
    rendezvous: Area | null,
  ) {
    this.#animals = animals;
    this.#likelyAreas = likelyAreasOf(animals);
    this.#last = last;
    this.#calls = calls;
    this.#rendezvous = rendezvous;
    this.#bait = mostCalled(calls, (_, area) => Number(area !== rendezvous));
  }

  /** For each animal that a seat could be, the chance that it goes to `area`. */
  going(seat: Seat, area: Area): readonly number[] {
    const wasSeen = this.#last?.company.includes(seat) ?? false;
    const promise = this.#calls.get(seat);
    const key =
      2 * (AREAS.indexOf(area) + AREAS.length * (promise ? 1 + AREAS.indexOf(promise) : 0)) + Number(wasSeen);
    return (this.#shared[key] ??= this.#animals.map((animal) => {
      const forced = this.#forcedHome(animal, wasSeen) * (animal.mayStayAway ? GOES_HOME_ANYWAY : 1);
      return (1 - forced) * this.#ifFree(animal, area, promise) + (area === animal.home ? forced : 0);
    }));
  }

  #forcedHome(animal: Animal, wasSeen: boolean): number {
    if (!this.#last) return 0;
    const iWasAtItsHome = this.#last.area === animal.home;
    if (wasSeen) return iWasAtItsHome ? 0 : 1;
    return iWasAtItsHome ? 1 : WAS_AWAY;
  }

  #ifFree(animal: Animal, area: Area, promise: Area | undefined): number {
    const roams = this.#likelyAreas[animal.index]?.[AREAS.indexOf(area)] ?? 0;
    const aim = promise ?? (animal.allied ? this.#rendezvous : this.#bait);
    if (aim === null || !animal.range.includes(aim)) return roams;
    const keeps = animal.allied
      ? KEEPS_RENDEZVOUS
      : promise
        ? KEEPS_PROMISE
        : TAKES_BAIT * animal.appetite ** 2;
    return (1 - keeps) * roams + (aim === area ? keeps : 0);
  }
}
