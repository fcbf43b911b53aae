import type { Seat } from '../../model/state.ts';
import type { Skill } from '../skill.ts';
import { animalById, animalsOf, type Animal } from './animals.ts';
import { tellsOf } from './tells.ts';
import type { Report } from './testimony.ts';
import { has } from './role-set.ts';
import type { Evidence, Trust } from './trust.ts';
import { Forecast, mostCalled } from './whereabouts.ts';

interface Grounds extends Evidence {
  readonly trust: Trust;
  readonly skill: Skill;
}

/** How many times likelier a role becomes when a stranger speaks of it aloud. */
const HEARSAY: Record<Report['kind'], number> = { saw: 6, 'they-are': 4, suspect: 1.5, 'they-are-not': 0.4 };
/** A whisper counts for this much more, as a power. */
const WHISPERED_HEARSAY = 1.5;
/** The share of claims that are simply true, over and above what habits predict. */
const TRUE_CLAIM_SHARE = { said: 0.15, whispered: 0.6 };
/** People do as they please, so nothing but a hard fact makes a role impossible. */
const LEAST_LIKELIHOOD = 0.02;
const BALANCING_PASSES = 4;

/** How likely each seat is to be each animal: the hard facts, weighed by what the seats did and said. */
export class Beliefs {
  readonly #animals: readonly Animal[];
  readonly #chances: number[];

  constructor(grounds: Grounds) {
    const { view, possible } = grounds;
    this.#animals = animalsOf(view);
    const size = possible.length;
    this.#chances = new Array<number>(size * size).fill(1 / size);
    possible.forEach((set, row) => {
      for (let role = 0; role < size; role++) if (!has(set, role)) this.#chances[row * size + role] = 0;
    });

    // A peek is doubted only so far as the animal seen makes a likely disguise.
    for (const { target, seen } of view.me.peeks) {
      const shown = this.#animals.findIndex(({ id }) => id === seen);
      this.#weigh(
        target,
        this.#animals.map(({ id, covers }) => (id === seen ? 1 : LEAST_LIKELIHOOD + (covers[shown] ?? 0))),
      );
    }
    this.#weighDeeds(grounds);
    this.#weighWords(grounds);
    if (grounds.skill.isSly) for (const [seat, odds] of tellsOf(grounds)) this.#weigh(seat, odds);
    this.#balance();
  }

  chance(seat: Seat, animal: Animal): number {
    return this.#chances[(seat - 1) * this.#animals.length + animal.index] ?? 0;
  }

  /** The mean of `value` over the animals that a seat may be. Of a test, the chance that it holds. */
  expect(seat: Seat, value: (animal: Animal) => number | boolean): number {
    let sum = 0;
    for (const animal of this.#animals) {
      const chance = this.chance(seat, animal);
      if (chance > 0) sum += chance * Number(value(animal));
    }
    return sum;
  }

  likeliest(seat: Seat): Animal {
    return this.#animals.reduce((best, animal) =>
      this.chance(seat, animal) > this.chance(seat, best) ? animal : best,
    );
  }

  /** Multiplies the chance of each animal by `base + scale × likelihood`. */
  #weigh(seat: Seat, likelihoods: readonly number[], base = 0, scale = 1): void {
    const chances = this.#chances;
    const row = (seat - 1) * likelihoods.length;
    for (let index = 0; index < likelihoods.length; index++) {
      chances[row + index] = (chances[row + index] ?? 0) * (base + scale * (likelihoods[index] ?? 0));
    }
  }

  #weighDeeds({ rounds, testimony }: Grounds): void {
    let living = this.#animals.map(({ index }): Seat => index + 1);
    rounds.forEach((round, index) => {
      const { area, company } = round;
      if (area === null) return;
      const plans = testimony.plansFor(index + 1);
      const forecast = new Forecast(
        this.#animals,
        rounds[index - 1],
        plans.promises,
        mostCalled(plans.promises, (_, called) => Number(plans.called.has(called))),
      );
      for (const seat of living) {
        const going = forecast.going(seat, area);
        if (company.includes(seat)) this.#weigh(seat, going, LEAST_LIKELIHOOD, 1);
        else this.#weigh(seat, going, 1 + LEAST_LIKELIHOOD, -1);
      }
      for (const { attacker } of round.attacks)
        this.#weigh(
          attacker,
          this.#animals.map(({ appetite }) => (appetite > 0 ? 1 : 0.2)),
        );
      living = living.filter((seat) => !round.dead.includes(seat));
    });
  }

  /** Each speaker's word counts by their credit, so a proven liar's counts for nothing. */
  #weighWords({ view, testimony, trust, skill }: Grounds): void {
    const indexOf = (id: string): number => animalById(this.#animals, id).index;
    const least = LEAST_LIKELIHOOD / Math.min(1, skill.credulity) ** 2;
    for (const [seat, claim] of testimony.claims) {
      if (seat === view.me.seat) continue;
      const role = indexOf(claim.role);
      const usual = claim.whispered ? TRUE_CLAIM_SHARE.whispered : TRUE_CLAIM_SHARE.said;
      const trueShare = Math.min(0.95, usual * skill.credulity * trust.creditOf(seat));
      const row = (seat - 1) * this.#animals.length;
      for (const { index, covers } of this.#animals) {
        const likelihood = (index === role ? trueShare : 0) + (1 - trueShare) * (covers[role] ?? 0);
        this.#chances[row + index] = (this.#chances[row + index] ?? 0) * (least + likelihood);
      }
    }
    for (const { kind, speaker, seat, role, whispered } of testimony.reports) {
      if (speaker === view.me.seat) continue;
      const cell = (seat - 1) * this.#animals.length + indexOf(role);
      const power = trust.creditOf(speaker) * (whispered ? WHISPERED_HEARSAY : 1);
      const weight = power === 1 ? HEARSAY[kind] : HEARSAY[kind] ** power;
      this.#chances[cell] = (this.#chances[cell] ?? 0) * weight;
    }
  }

  /** Each seat is one animal and each animal has one seat, so both add up to 1 (Sinkhorn's scaling). */
  #balance(): void {
    const size = this.#animals.length;
    scaleLines(this.#chances, size, size, 1);
    for (let pass = 0; pass < BALANCING_PASSES; pass++) {
      scaleLines(this.#chances, size, 1, size);
      scaleLines(this.#chances, size, size, 1);
    }
  }
}

/** Scales each row, or each column, of a square grid so that it adds up to 1. */
function scaleLines(grid: number[], size: number, lineStep: number, cellStep: number): void {
  for (let first = 0; first < size * lineStep; first += lineStep) {
    const end = first + size * cellStep;
    let sum = 0;
    for (let cell = first; cell < end; cell += cellStep) sum += grid[cell] ?? 0;
    const scale = 1 / sum;
    for (let cell = first; cell < end; cell += cellStep) grid[cell] = (grid[cell] ?? 0) * scale;
  }
}
