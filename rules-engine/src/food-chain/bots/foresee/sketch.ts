import { required } from '../../../core/index.ts';
import type { Memories } from '../../model/ability-types.ts';
import type { Area } from '../../model/ruleset.ts';
import type { Seat } from '../../model/state.ts';
import type { Finisher } from '../../model/win-rule.ts';
import { hungerAfterRound, roundsToStarve } from '../../rules/hunger.ts';
import type { TableRules } from '../../rules/view.ts';
import type { Animal } from '../think/animals.ts';
import { regard, urgency } from '../think/goals.ts';

// The rest of a game in outline, with no talk and no clock. It takes microseconds, so a bot can play thousands.

/** A player in an imagined game. Its luck is drawn beforehand, so that every plan meets the same. */
export interface Figure {
  readonly seat: Seat;
  readonly role: Animal;
  readonly abilities: Memories;
  readonly alive: boolean;
  /** Where it spends this round, or spent the last. */
  readonly area: Area | null;
  readonly hunger: number;
  readonly ate: boolean;
  readonly mayAttack: boolean;
  /** Whether it talks hunters into trying another. */
  readonly bluffs: boolean;
  /** For each round to come, where it goes if it is free to. */
  readonly wishes: readonly Area[];
  /** For this round and each to come, a number below 1 that picks its target. */
  readonly dice: readonly number[];
}

/** One way that things may stand. */
export interface Guess {
  /** By seat, from seat 1. */
  readonly figures: readonly Figure[];
  /** The hunters' places in `figures`, the quickest first. */
  readonly hunters: readonly number[];
}

/** What one seat does differently. */
export interface Plan {
  readonly seat: Seat;
  /** Where it spends the next rounds. After them it follows its wishes. */
  readonly route?: readonly Area[];
  /** Whom it attacks at once, or null to hold back for the round. */
  readonly target?: Seat | null;
}

type Actor = { -readonly [Key in keyof Figure]: Figure[Key] } & { shells: number; isShelled: boolean };

/** How a hunter leans to each choice, beside 1 for a plain meal. It knows something of who is who, but not all. */
const LEANING = {
  rival: 1.5,
  friend: 0.3,
  bluffer: 0.5,
  shielded: 0.25,
  fatal: 0.15,
  waiting: 0.15,
  resting: 6,
};

export class Sketch {
  readonly #rules: TableRules;
  readonly #actors: Actor[];
  readonly #hunters: readonly number[];
  #isShielded = false;

  constructor({ figures, hunters }: Guess, rules: TableRules) {
    this.#rules = rules;
    this.#hunters = hunters;
    // Spreading each figure would take several times as long.
    this.#actors = figures.map(
      ({ seat, role, abilities, alive, area, hunger, ate, mayAttack, bluffs, wishes, dice }) => {
        const shells = abilities.shell?.left ?? 0;
        return {
          seat,
          role,
          abilities,
          alive,
          area,
          hunger,
          ate,
          mayAttack,
          bluffs,
          wishes,
          dice,
          shells,
          isShelled: false,
        };
      },
    );
  }

  /** Plays the rest of the round that is open, if one is, and then every round from `comingRound`. */
  play({ seat, route = [], target }: Plan, comingRound: number, isRoundOpen: boolean): readonly Finisher[] {
    const roundsToCome = this.#rules.rounds - comingRound + 1;
    if (isRoundOpen) {
      this.#checkShield();
      const planner = required(this.#actors[seat - 1], 'planner');
      if (target === null) planner.mayAttack = false;
      if (target) this.#attack(planner, required(this.#actors[target - 1], 'target'));
      this.#hunt(0, roundsToCome + 1);
    }
    for (let step = 0; step < roundsToCome; step++) {
      for (const actor of this.#actors)
        if (actor.alive) this.#move(actor, step, actor.seat === seat ? route[step] : undefined, roundsToCome);
      this.#checkShield();
      this.#hunt(step + 1, roundsToCome - step);
    }
    return this.#actors;
  }

  #move(actor: Actor, step: number, planned: Area | undefined, roundsToCome: number): void {
    const { home } = actor.role;
    const isSentHome = actor.area !== null && actor.area !== home;
    actor.area = planned ?? (isSentHome ? home : (actor.wishes[step] ?? home));
    actor.isShelled = actor.shells > 0 && (isSentHome || actor.shells >= roundsToCome - step);
    if (actor.isShelled) actor.shells--;
    actor.mayAttack = !actor.isShelled;
  }

  #checkShield(): void {
    let place: Area | null = null;
    this.#isShielded = false;
    for (const { role, alive, area } of this.#actors) {
      if (!role.allied) continue;
      if (alive ? area !== (place ??= area) : this.#rules.allianceRule === 'all-alive') return;
    }
    this.#isShielded = true;
  }

  #hunt(die: number, roundsLeft: number): void {
    for (const place of this.#hunters) {
      const hunter = this.#actors[place];
      const victim = hunter?.alive && hunter.mayAttack && this.#choose(hunter, die, roundsLeft);
      if (victim) this.#attack(hunter, victim);
    }
    for (const actor of this.#actors) {
      if (!actor.alive || actor.role.starvesAfter === null) continue;
      actor.hunger = hungerAfterRound(actor.hunger, actor.ate, this.#rules.hungerRule);
      actor.ate = false;
      actor.alive = roundsToStarve(actor.role, actor.hunger) !== 0;
    }
  }

  #choose(hunter: Actor, die: number, roundsLeft: number): Actor | undefined {
    const need = hunter.ate ? 0 : urgency(hunter.role, hunter.hunger, roundsLeft);
    const isContent = need === 0 && hunter.role.win.kind === 'survives';
    let total = isContent ? LEANING.resting : need < 1 ? LEANING.waiting : 0;
    // One pass and one die: each target takes the place of the choice so far, by its share of the leanings.
    let roll = hunter.dice[die] ?? 0;
    let chosen: Actor | undefined;
    for (const other of this.#actors) {
      if (other.area !== hunter.area || !other.alive || other === hunter) continue;
      const leaning = this.#leaning(hunter, other);
      const share = leaning / (total += leaning);
      if (roll < share) chosen = other;
      roll = roll < share ? roll / share : (roll - share) / (1 - share);
    }
    return chosen;
  }

  #leaning(hunter: Actor, other: Actor): number {
    if (!hunter.role.beats[other.role.index]) return LEANING.fatal;
    if (this.#isSafe(other)) return LEANING.shielded;
    if (regard(other.role, hunter.role) > 0) return LEANING.friend;
    if (other.bluffs) return LEANING.bluffer;
    return other.role.appetite > 0 ? LEANING.rival : 1;
  }

  #isSafe({ role, isShelled }: Actor): boolean {
    return isShelled || (role.allied && this.#isShielded);
  }

  #attack(attacker: Actor, target: Actor): void {
    attacker.mayAttack = false;
    const verdict = attacker.role.verdicts[target.role.index];
    // Venom comes before any shield or shell.
    if (!verdict?.cause || (this.#isSafe(target) && !target.role.venomous)) return;
    const isKill = verdict.outcome === 'kill';
    (isKill ? target : attacker).alive = false;
    if (verdict.feeds) (isKill ? attacker : target).ate = true;
    for (const other of this.#actors)
      if (other.role.diet.sharesKills && other.area === target.area) other.ate = true;
  }
}
