import type { Random } from '../../../core/index.ts';
import type { Area, RoleId } from '../../model/ruleset.ts';
import type { Seat } from '../../model/state.ts';
import type { Statement } from '../../model/statement.ts';
import { whyClosed, type Barrier } from '../../rules/movement.ts';
import { memoriesAfterUse, type Use } from '../../rules/use.ts';
import type { View } from '../../rules/view.ts';
import type { Skill } from '../skill.ts';
import { animalById, animalsOf, type Animal } from './animals.ts';
import { Beliefs } from './beliefs.ts';
import { deduce } from './facts.ts';
import { stakesOf, urgency } from './goals.ts';
import { pickedWorth } from './picks.ts';
import { recall, type RoundMemory } from './memory.ts';
import type { RoleSet } from './role-set.ts';
import type { Testimony } from './testimony.ts';
import { Trust } from './trust.ts';
import type { Agent } from './worth.ts';

/** All that a bot is given: what a person in its seat would see and hear. */
export interface Senses {
  readonly view: View;
  readonly heard: readonly Statement[];
}

/** What a bot brings to a turn, beside its senses. */
interface Footing {
  readonly testimony: Testimony;
  readonly random: Random;
  readonly skill: Skill;
  readonly cover: RoleId;
  readonly said: readonly string[];
  readonly looksLeft: number;
}

/**
 * What a bot makes of its senses in one turn. Nothing is carried over, so a bot that takes over a seat knows
 * all that its last player could.
 */
export class Mind implements Agent {
  readonly view: View;
  readonly heard: readonly Statement[];
  readonly testimony: Testimony;
  readonly random: Random;
  readonly skill: Skill;
  /** The animal that it passes for. */
  readonly cover: RoleId;
  /** What it has said in this room. */
  readonly said: readonly string[];
  /** How many more looks it plans to take in this phase. */
  readonly looksLeft: number;
  readonly animals: readonly Animal[];
  readonly me: Animal;
  #rounds: readonly RoundMemory[] | undefined;
  #others: readonly Seat[] | undefined;
  #possible: readonly RoleSet[] | undefined;
  #trust: Trust | undefined;
  #beliefs: Beliefs | undefined;
  #stakes: readonly number[] | undefined;

  constructor({ view, heard }: Senses, { testimony, random, skill, cover, said, looksLeft }: Footing) {
    this.view = view;
    this.heard = heard;
    this.testimony = testimony;
    this.random = random;
    this.skill = skill;
    this.cover = cover;
    this.said = said;
    this.looksLeft = looksLeft;
    this.animals = animalsOf(view);
    this.me = this.animal(view.me.role);
  }

  get rounds(): readonly RoundMemory[] {
    return (this.#rounds ??= recall(this.view));
  }

  /** The roles that each seat can still be. */
  get possible(): readonly RoleSet[] {
    return (this.#possible ??= deduce(this.view, this.rounds));
  }

  get trust(): Trust {
    return (this.#trust ??= new Trust(this.skill.remembers ? this : null));
  }

  get beliefs(): Beliefs {
    return (this.#beliefs ??= new Beliefs(this));
  }

  /** The other living players. */
  get others(): readonly Seat[] {
    const { players, me } = this.view;
    return (this.#others ??= players
      .filter(({ seat, alive }) => alive && seat !== me.seat)
      .map(({ seat }) => seat));
  }

  /** The others in its area. */
  get neighbours(): Seat[] {
    return this.view.company.filter((seat) => seat !== this.view.me.seat);
  }

  /** The rounds still to be played, this one included. */
  get roundsLeft(): number {
    return this.view.rules.rounds - Math.max(this.view.phase.round, 1) + 1;
  }

  /** The round that plans are now made for. */
  get comingRound(): number {
    const { kind, round } = this.view.phase;
    return kind === 'move' ? round : round + 1;
  }

  /** Its animal is worth hiding only while it lives and the game is undecided. */
  get hasSecrets(): boolean {
    return this.view.me.death === null && this.view.results === null;
  }

  get hasComingRound(): boolean {
    return this.comingRound <= this.view.rules.rounds;
  }

  get ownNeed(): number {
    return this.view.me.ate ? 0 : urgency(this.me, this.view.me.hunger, this.roundsLeft);
  }

  /** Its mind once these uses of its abilities have taken effect. */
  after(uses: readonly Use[]): Mind {
    if (uses.length === 0) return this;
    const { me } = this.view;
    const view = { ...this.view, me: { ...me, abilities: uses.reduce(memoriesAfterUse, me.abilities) } };
    return new Mind({ view, heard: this.heard }, this);
  }

  /** Whether it has seen this player attack in the latest round. */
  hasJustAttacked(seat: Seat): boolean {
    return this.rounds.at(-1)?.attacks.some(({ attacker }) => attacker === seat) ?? false;
  }

  /** Why it may not spend the coming round in an area. */
  whyClosed(to: Area): Barrier | null {
    const { me, rules } = this.view;
    return whyClosed({ role: this.me, rules, area: me.area, abilities: me.abilities }, to);
  }

  animal(id: RoleId): Animal {
    return animalById(this.animals, id);
  }

  stake(animal: Animal): number {
    this.#stakes ??= stakesOf(this, pickedWorth(this));
    return this.#stakes[animal.index] ?? 0;
  }

  /** The chance that an animal is among some seats, this bot's own included. */
  chanceAmong(seats: readonly Seat[], animal: Animal): number {
    if (animal === this.me) return 1;
    return Math.min(
      1,
      seats.reduce((sum, seat) => sum + this.beliefs.chance(seat, animal), 0),
    );
  }
}
