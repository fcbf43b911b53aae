import type { Area, RoleId } from '../../model/ruleset.ts';
import type { Signal } from '../../model/signal.ts';
import type { Seat } from '../../model/state.ts';
import { GRAVEYARD, meantBy, roundMeant, type Statement } from '../../model/statement.ts';

export interface Claim {
  readonly role: RoleId;
  readonly whispered: boolean;
}

/** What one player said that another is, or is not. */
export interface Report extends Claim {
  readonly kind: 'they-are' | 'they-are-not' | 'saw' | 'suspect';
  readonly speaker: Seat;
  readonly seat: Seat;
}

/** Where the players said they would spend one round. */
export interface Plans {
  /** Each speaker's last word, the latest speaker last. To call others to a place is to promise to be there. */
  readonly promises: Map<Seat, Area>;
  /** The places that somebody called others to. */
  readonly called: Set<Area>;
  readonly warnings: Map<Seat, Area>;
}

interface Aimed {
  readonly speaker: Seat;
  readonly seat: Seat;
  readonly round: number;
}

const NO_PLANS: Plans = { promises: new Map(), called: new Set(), warnings: new Map() };

/** All that a bot has heard the living say, its own words included, sorted by what it bears on. */
export class Testimony {
  /** What each player last said aloud that they are. */
  readonly openClaims = new Map<Seat, RoleId>();
  /** The same, but a whisper to this bot outranks anything said aloud. */
  readonly claims = new Map<Seat, Claim>();
  /** Those who have claimed two animals aloud. */
  readonly changedStory = new Set<Seat>();
  readonly reports: Report[] = [];
  readonly opinions: (Aimed & { readonly trusts: boolean })[] = [];
  /** Who has promised not to attack whom. An offer to team up is such a promise. */
  readonly pacts: Aimed[] = [];
  readonly urgings: Aimed[] = [];
  /** The round of each player's last plea. A whispered plea holds for the whole game. */
  readonly pleas = new Map<Seat, number | 'always'>();
  readonly #plans: (Plans | undefined)[] = [];

  constructor(heard: readonly Statement[]) {
    for (const statement of heard) {
      if (statement.channel === GRAVEYARD || statement.channel === 'blame') continue;
      for (const signal of meantBy(statement)) this.#note(statement, signal);
    }
  }

  plansFor(round: number): Plans {
    return this.#plans[round] ?? NO_PLANS;
  }

  hasDoubted(speaker: Seat, doubted: Seat): boolean {
    return this.opinions.some((said) => said.speaker === speaker && said.seat === doubted && !said.trusts);
  }

  hasPromised(speaker: Seat, spared: Seat): boolean {
    return this.pacts.some((pact) => pact.speaker === speaker && pact.seat === spared);
  }

  #note(statement: Statement, signal: Signal): void {
    const { seat: speaker, round, whisperedTo } = statement;
    const whispered = whisperedTo !== null;
    switch (signal.kind) {
      case 'i-am':
        return this.#noteClaim(speaker, { role: signal.role, whispered });
      case 'i-am-not':
        return this.#noteReport({
          kind: 'they-are-not',
          speaker,
          seat: speaker,
          role: signal.role,
          whispered,
        });
      case 'they-are':
      case 'they-are-not':
      case 'saw':
      case 'suspect':
        return this.#noteReport({
          kind: signal.kind,
          speaker,
          seat: signal.seat,
          role: signal.role,
          whispered,
        });
      case 'meet':
      case 'going':
      case 'avoid':
        return this.#notePlan(speaker, roundMeant(statement, signal), signal);
      case 'trust':
      case 'distrust':
        if (signal.seat)
          this.opinions.push({ speaker, seat: signal.seat, round, trusts: signal.kind === 'trust' });
        return;
      case 'ally':
        if (signal.seat) this.pacts.push({ speaker, seat: signal.seat, round });
        return;
      case 'attack-them':
        return void this.urgings.push({ speaker, seat: signal.seat, round });
      case 'spare-me':
        if (this.pleas.get(speaker) !== 'always') this.pleas.set(speaker, whispered ? 'always' : round);
        return;
      default:
    }
  }

  #noteClaim(speaker: Seat, claim: Claim): void {
    if (claim.whispered || !this.claims.get(speaker)?.whispered) this.claims.set(speaker, claim);
    if (claim.whispered) return;
    if ((this.openClaims.get(speaker) ?? claim.role) !== claim.role) this.changedStory.add(speaker);
    this.openClaims.set(speaker, claim.role);
  }

  /** Saying a thing twice makes it no truer. */
  #noteReport(report: Report): void {
    const { speaker, seat, role, kind } = report;
    if (speaker === seat && kind !== 'they-are-not') return this.#noteClaim(speaker, report);
    const earlier = this.reports.findIndex(
      (other) => other.speaker === speaker && other.seat === seat && other.role === role,
    );
    if (earlier < 0) this.reports.push(report);
    else this.reports[earlier] = report;
  }

  #notePlan(speaker: Seat, round: number, { kind, area }: Extract<Signal, { area: Area }>): void {
    const plans = (this.#plans[round] ??= { promises: new Map(), called: new Set(), warnings: new Map() });
    if (kind === 'avoid') return void plans.warnings.set(speaker, area);
    plans.promises.delete(speaker);
    plans.promises.set(speaker, area);
    if (kind === 'meet') plans.called.add(area);
  }
}
