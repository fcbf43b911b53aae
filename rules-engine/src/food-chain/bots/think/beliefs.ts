import type { Seat } from '../../model/state.ts';
import type { Statement } from '../../model/statement.ts';
import type { View } from '../../rules/view.ts';
import { deduce } from './facts.ts';
import { animalsOf, type Animal } from './animals.ts';
import type { RoundMemory } from './memory.ts';
import { has, type RoleSet } from './role-set.ts';
import { callsFor, Forecast, mostCalled } from './whereabouts.ts';

/** How many times likelier a role becomes when somebody else names it. */
const HEARSAY = { said: 4, whispered: 8 };
/** The share of claims that are simply true, over and above what habits predict. */
const TRUE_CLAIM_SHARE = { said: 0.15, whispered: 0.6 };
/** People do as they please, so nothing but a hard fact makes a role impossible. */
const LEAST_LIKELIHOOD = 0.02;
const BALANCING_PASSES = 4;

/** How likely each seat is to be each animal: the hard facts, weighed by what the seats did and said. */
export class Beliefs {
  readonly #animals: readonly Animal[];
  readonly #chances: number[];

  constructor(view: View, rounds: readonly RoundMemory[], heard: readonly Statement[]) {
    this.#animals = animalsOf(view.roles);
    const possible = deduce(view, rounds);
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
    this.#weighDeeds(rounds, heard);
    this.#weighWords(view.me.seat, heard, possible);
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

  #weighDeeds(rounds: readonly RoundMemory[], heard: readonly Statement[]): void {
    let living = this.#animals.map(({ index }): Seat => index + 1);
    rounds.forEach((round, index) => {
      const { area, company } = round;
      if (area === null) return;
      const calls = callsFor(heard, index + 1);
      const forecast = new Forecast(
        this.#animals,
        rounds[index - 1],
        calls,
        mostCalled(calls, () => 1),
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

  /** Saying a thing twice makes it no truer, and a speaker caught in a lie about others is not heard on them. */
  #weighWords(me: Seat, heard: readonly Statement[], possible: readonly RoleSet[]): void {
    const claims = new Map<Seat, { role: number; whispered: boolean }>();
    const rumours = new Map<number, { speaker: Seat; seat: Seat; role: number; whispered: boolean }>();
    const liars = new Set<Seat>();
    for (const {
      seat: speaker,
      signals: [signal],
      whisperedTo,
    } of heard) {
      if (speaker === me || (signal?.kind !== 'i-am' && signal?.kind !== 'they-are')) continue;
      const role = this.#animals.findIndex(({ id }) => id === signal.role);
      const seat = signal.kind === 'i-am' ? speaker : signal.seat;
      const whispered = whisperedTo !== null;
      if (seat === speaker) {
        if (whispered || !claims.get(seat)?.whispered) claims.set(seat, { role, whispered });
      } else if (has(possible[seat - 1] ?? 0, role)) {
        rumours.set(speaker * possible.length + seat, { speaker, seat, role, whispered });
      } else liars.add(speaker);
    }

    for (const [seat, { role, whispered }] of claims) {
      const trueShare = whispered ? TRUE_CLAIM_SHARE.whispered : TRUE_CLAIM_SHARE.said;
      this.#weigh(
        seat,
        this.#animals.map(
          ({ index, covers }) => (index === role ? trueShare : 0) + (1 - trueShare) * (covers[role] ?? 0),
        ),
        LEAST_LIKELIHOOD,
      );
    }
    for (const { speaker, seat, role, whispered } of rumours.values()) {
      const cell = (seat - 1) * possible.length + role;
      const trust = whispered ? HEARSAY.whispered : HEARSAY.said;
      if (!liars.has(speaker)) this.#chances[cell] = (this.#chances[cell] ?? 0) * trust;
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
