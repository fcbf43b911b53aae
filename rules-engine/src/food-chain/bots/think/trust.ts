import { roleOf, type RoleId } from '../../model/ruleset.ts';
import type { Seat } from '../../model/state.ts';
import type { View } from '../../rules/view.ts';
import { isPredator } from './habits.ts';
import type { RoundMemory } from './memory.ts';
import { possibilitiesOf } from './possibilities.ts';
import { has, type RoleSet } from './role-set.ts';
import type { Report, Testimony } from './testimony.ts';

/** What a bot can prove against a player. */
export type Fault =
  | { readonly kind: 'false-claim'; readonly role: RoleId }
  | { readonly kind: 'changed-story' | 'false-report' | 'betrayal' | 'broken-promise' };

/** What each thing multiplies a player's credit by. A stranger has 1, and a proven liar 0. */
const CREDIT = { brokenPromise: 0.3, keptPromise: 1.3, doubted: 0.7, vouchedFor: 1.2, most: 1.6 };

export interface Evidence {
  readonly view: View;
  readonly rounds: readonly RoundMemory[];
  readonly testimony: Testimony;
  /** The roles that each seat can still be. */
  readonly possible: readonly RoleSet[];
}

/** Who has lied, who has kept their word, and how far each player's word now counts. */
export class Trust {
  readonly #faults = new Map<Seat, Fault>();
  readonly #credits = new Map<Seat, number>();

  /** With no evidence, everyone is a stranger. */
  constructor(evidence: Evidence | null) {
    if (!evidence) return;
    this.#findLies(evidence);
    this.#checkPromises(evidence);
    this.#hearOpinions(evidence);
  }

  faultOf(seat: Seat): Fault | null {
    return this.#faults.get(seat) ?? null;
  }

  creditOf(seat: Seat): number {
    return Math.min(CREDIT.most, this.#credits.get(seat) ?? 1);
  }

  #blame(seat: Seat, fault: Fault, factor = 0): void {
    if (!this.#faults.has(seat)) this.#faults.set(seat, fault);
    this.#scale(seat, factor);
  }

  #scale(seat: Seat, factor: number): void {
    this.#credits.set(seat, this.creditOf(seat) * factor);
  }

  #findLies(evidence: Evidence): void {
    const { claims, changedStory, reports } = evidence.testimony;
    for (const [seat, { role }] of claims) {
      if (!couldBe(evidence, seat, role)) this.#blame(seat, { kind: 'false-claim', role });
    }
    for (const seat of changedStory) this.#blame(seat, { kind: 'changed-story' });
    for (const report of reports) {
      if (isFalse(report, evidence) && !isCover(report, evidence.view))
        this.#blame(report.speaker, { kind: 'false-report' });
    }
  }

  #checkPromises({ rounds, testimony }: Evidence): void {
    rounds.forEach((round, index) => {
      for (const { attacker, target } of round.attacks) {
        if (testimony.hasPromised(attacker, target)) this.#blame(attacker, { kind: 'betrayal' });
      }
      for (const [seat, kept] of promisesTested(rounds, testimony, index + 1)) {
        if (kept) this.#scale(seat, CREDIT.keptPromise);
        else this.#blame(seat, { kind: 'broken-promise' }, CREDIT.brokenPromise);
      }
    });
  }

  #hearOpinions({ testimony: { opinions }, view }: Evidence): void {
    opinions.forEach(({ speaker, seat, trusts }, index) => {
      const isLast =
        opinions.findLastIndex((other) => other.speaker === speaker && other.seat === seat) === index;
      if (isLast && speaker !== view.me.seat && speaker !== seat && !this.#faults.has(speaker)) {
        this.#scale(seat, trusts ? CREDIT.vouchedFor : CREDIT.doubted);
      }
    });
  }
}

/** A lie that passes a hunter off as something else does that hunter a favour. */
export function isCover({ kind, seat, role }: Pick<Report, 'kind' | 'seat' | 'role'>, view: View): boolean {
  if (seat !== view.me.seat || !isPredator(roleOf(view, view.me.role))) return false;
  return kind === 'they-are-not' ? role === view.me.role : !isPredator(roleOf(view, role));
}

/** The promises for a round that the bot saw kept or broken, from where it stood. */
export function promisesTested(
  rounds: readonly RoundMemory[],
  testimony: Testimony,
  round: number,
): [seat: Seat, kept: boolean][] {
  const { area, company } = rounds[round - 1] ?? { area: null, company: [] };
  if (area === null) return [];
  const tested: [Seat, boolean][] = [];
  for (const [seat, promised] of testimony.plansFor(round).promises) {
    const isHere = company.includes(seat);
    const hadDied = rounds.some(({ dead }, index) => index < round - 1 && dead.includes(seat));
    if (!hadDied && (isHere || promised === area)) tested.push([seat, isHere && promised === area]);
  }
  return tested;
}

export function couldBe(
  { view, possible }: Pick<Evidence, 'view' | 'possible'>,
  seat: Seat,
  role: RoleId,
): boolean {
  return has(
    possible[seat - 1] ?? 0,
    view.roles.findIndex(({ id }) => id === role),
  );
}

/** A wrong guess is no lie, and neither is the report of a peek that a disguise may have fooled. */
export function isFalse(
  { kind, seat, role }: Pick<Report, 'kind' | 'seat' | 'role'>,
  evidence: Pick<Evidence, 'view' | 'possible'>,
): boolean {
  const { roles } = evidence.view;
  const set = evidence.possible[seat - 1] ?? 0;
  switch (kind) {
    case 'suspect':
      return false;
    case 'they-are':
      return !couldBe(evidence, seat, role);
    case 'they-are-not':
      return roles.every(({ id }, index) => id === role || !has(set, index));
    case 'saw':
      return (set & (possibilitiesOf(evidence.view).appearingAs.get(role) ?? 0)) === 0;
  }
}
