import type { Tuning } from '../content/tuning.ts';
import type { Move } from '../fields.ts';
import { STATUSES, type Status } from '../vocabulary.ts';
import type { Fighter } from './state.ts';

type TurnsLeft = Fighter['statuses'];

function immunityAfter({ statuses }: Tuning, status: Status): number {
  return status === 'stun' || status === 'defenseForbidden' ? statuses.immunity[status] : 0;
}

/** A status that takes choices away cannot be applied again while it lasts, or just after. */
export function isImmune(tuning: Tuning, fighter: Fighter, status: Status): boolean {
  return immunityAfter(tuning, status) > 0 && Boolean(fighter.statuses[status] ?? fighter.immunities[status]);
}

export function withStatus(tuning: Tuning, fighter: Fighter, status: Status): Fighter {
  return { ...fighter, statuses: { ...fighter.statuses, [status]: tuning.statuses.turns[status] } };
}

export function hindrance({ statuses }: Fighter, { action }: Move): 'stun' | 'defenseForbidden' | null {
  if (statuses.stun) return 'stun';
  return action === 'defend' && statuses.defenseForbidden ? 'defenseForbidden' : null;
}

// A status counts the turns in which it matters: the opponent's for vulnerable, the bearer's for the rest.

export function afterOwnTurn(tuning: Tuning, fighter: Fighter): Fighter {
  const immunities = countedDown(fighter.immunities, () => true);
  for (const status of STATUSES) {
    const turns = immunityAfter(tuning, status);
    if (turns > 0 && fighter.statuses[status] === 1) immunities[status] = turns;
  }
  return { ...fighter, immunities, statuses: countedDown(fighter.statuses, (its) => its !== 'vulnerable') };
}

export function afterOpponentsTurn(fighter: Fighter): Fighter {
  return { ...fighter, statuses: countedDown(fighter.statuses, (its) => its === 'vulnerable') };
}

/** The player acts first, so an immunity in its last turn is gone before the enemy can test it. */
export function withLastingImmunities(player: Fighter): Fighter {
  return { ...player, immunities: countedDown(player.immunities, () => true) };
}

/** The player bleeds before choosing, so by then this turn's loss is no longer to come. */
export function withBleedingToCome(player: Fighter): Fighter {
  return { ...player, statuses: countedDown(player.statuses, (status) => status === 'bleed') };
}

function countedDown(turnsLeft: TurnsLeft, counts: (status: Status) => boolean): TurnsLeft {
  const next: TurnsLeft = {};
  for (const status of STATUSES) {
    const left = (turnsLeft[status] ?? 0) - (counts(status) ? 1 : 0);
    if (left > 0) next[status] = left;
  }
  return next;
}
