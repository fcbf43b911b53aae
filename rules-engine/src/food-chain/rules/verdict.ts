import { hasAbility } from '../abilities/ability.ts';
import { ABILITIES } from '../abilities/index.ts';
import type { DeathCause, Memories } from '../model/ability-types.ts';
import type { AttackReason, Outcome } from '../model/events.ts';
import type { Role } from '../model/ruleset.ts';

/** How an attack ends, and why. */
export interface Verdict {
  readonly reason: AttackReason;
  readonly outcome: Outcome;
  /** What the loser dies of; null if nobody dies. */
  readonly cause: DeathCause | null;
  /** Whether the winner has eaten. */
  readonly feeds: boolean;
}

const STRONGER: Verdict = { reason: 'stronger', outcome: 'kill', cause: 'eaten', feeds: true };
const WEAKER: Verdict = { reason: 'weaker', outcome: 'backfire', cause: 'backfire', feeds: true };
const EQUAL: Verdict = { reason: 'equal', outcome: 'nothing', cause: null, feeds: false };

const DEFENCES = ABILITIES.flatMap((ability) => {
  const { id: reason, defence } = ability;
  if (!defence) return [];
  const cause = defence.outcome === 'backfire' ? defence.cause : null;
  return { ability, defence, verdict: { reason, outcome: defence.outcome, cause, feeds: false } };
});

/** Every way that an attack can end, in the order in which they are checked. */
export const VERDICTS: readonly Verdict[] = [
  ...DEFENCES.map(({ verdict }) => verdict),
  STRONGER,
  WEAKER,
  EQUAL,
];

export const DEATH_CAUSES: readonly DeathCause[] = [
  ...[STRONGER, WEAKER, ...DEFENCES.map(({ verdict }) => verdict)].flatMap(({ cause }) => cause ?? []),
  'starved',
];

/** `memories` are the target's and the table's. Without them, only a defence that is always up counts. */
export function judgeAttack(attacker: Role, target: Role, memories: Memories = {}): Verdict {
  for (const { ability, defence, verdict } of DEFENCES) {
    if (!hasAbility(target, ability)) continue;
    const memory = memories[ability.id];
    if (!defence.holds || (memory !== undefined && defence.holds(memory))) return verdict;
  }
  if (attacker.rank === target.rank) return EQUAL;
  return (attacker.rank ?? Infinity) < (target.rank ?? Infinity) ? STRONGER : WEAKER;
}

const BLOCKERS = ABILITIES.filter(({ blocksAttacks }) => blocksAttacks);

/** Whether one of a player's own abilities keeps it from attacking. */
export function isAttackBlocked(memories: Memories): boolean {
  return BLOCKERS.some((ability) => ability.id in memories && ability.blocksAttacks?.(memories[ability.id]));
}
