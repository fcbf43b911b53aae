import type { Outcome } from '../../model/events.ts';
import type { Area } from '../../model/ruleset.ts';
import type { Seat } from '../../model/state.ts';
import type { View } from '../../rules/view.ts';

export interface SeenAttack {
  readonly attacker: Seat;
  readonly target: Seat;
  readonly outcome: Outcome;
}

/** One round as one player lived it. */
export interface RoundMemory {
  /** Null for a round spent in the graveyard. */
  area: Area | null;
  /** Who was there as it opened. */
  company: readonly Seat[];
  readonly attacks: SeenAttack[];
  /** Those who died of an attack that this player did not see. */
  readonly lostUnseen: Seat[];
  readonly starved: Seat[];
  /** All who died in it, of any cause. */
  readonly dead: Seat[];
  /** Whether its hunger check has been made. */
  ended: boolean;
}

/** The rounds that have opened, in order. */
export function recall({ events }: Pick<View, 'events'>): RoundMemory[] {
  const rounds: RoundMemory[] = [];
  for (const event of events) {
    if (event.type === 'phase' && event.kind === 'round') {
      rounds.push({
        area: null,
        company: [],
        attacks: [],
        lostUnseen: [],
        starved: [],
        dead: [],
        ended: false,
      });
      continue;
    }
    const round = rounds.at(-1);
    if (!round) continue;
    if (event.type === 'phase') round.ended = true;
    if (event.type === 'attack') {
      round.attacks.push(event);
      if (event.outcome !== 'nothing')
        round.dead.push(event.outcome === 'kill' ? event.target : event.attacker);
    }
    if (event.type === 'died') {
      (event.afterRound ? round.starved : round.lostUnseen).push(event.seat);
      round.dead.push(event.seat);
    }
    if (event.type === 'arrived') {
      round.area = event.area;
      round.company = event.company;
    }
  }
  return rounds;
}

export type Meal = 'ate' | 'fasted' | 'unknown';

/** What feeds an animal, beside its own kills. */
export interface Diet {
  /** What it gets of an attacker that dies. */
  readonly backfireMeal: Meal;
  /** Whether any kill in its area does. */
  readonly sharesKills: boolean;
}

/** Whether a seat that lived through a round ate in it. Every meal is a death, and every death is announced. */
export function mealOf(round: RoundMemory, seat: Seat, { backfireMeal, sharesKills }: Diet): Meal {
  const withMe = round.company.includes(seat);
  if (sharesKills && withMe && round.attacks.some(({ outcome }) => outcome !== 'nothing')) return 'ate';
  if (round.attacks.some(({ attacker, outcome }) => outcome === 'kill' && attacker === seat)) return 'ate';
  const isBackfire = ({ target, outcome }: SeenAttack): boolean => outcome === 'backfire' && target === seat;
  if (backfireMeal !== 'fasted' && round.attacks.some(isBackfire)) return backfireMeal;
  return round.lostUnseen.some((lost) => round.company.includes(lost) === withMe) ? 'unknown' : 'fasted';
}
