import type { Memories } from '../../model/ability-types.ts';
import type { Outcome } from '../../model/events.ts';
import { AREAS, type Area, type Role, type RoleId } from '../../model/ruleset.ts';
import { whyClosed } from '../../rules/movement.ts';
import { appearance } from '../../rules/peek.ts';
import { isAttackBlocked, judgeAttack, type Verdict } from '../../rules/verdict.ts';
import type { Meal } from './memory.ts';
import { possibleMemories, TABLE_MEMORIES } from './possible-memories.ts';
import { rolesWhere, type RoleSet } from './role-set.ts';

/** What the real rules allow each role, over all the memories that it may have. Lists of roles are in the ruleset's order. */
export interface Possibilities {
  /** For each animal that a peek shows, the roles that can show as it. */
  readonly appearingAs: ReadonlyMap<RoleId, RoleSet>;
  /** The roles that may go to each of `AREAS` in round 1. */
  readonly firstMoves: readonly RoleSet[];
  /** The same, after a round in each of `AREAS`. */
  readonly laterMoves: readonly (readonly RoleSet[])[];
  /** For each role, whether it has eaten when an attack on it backfires. */
  readonly backfireMeals: readonly Meal[];
  /** For each of `TABLE_MEMORIES` and each attacker, the targets against which an attack can have each outcome. */
  readonly targets: readonly (readonly Readonly<Record<Outcome, RoleSet>>[])[];
}

const known = new WeakMap<readonly Role[], Possibilities>();

/** The rules are run once for a ruleset, because bots deduce at nearly every turn. */
export function possibilitiesOf(roles: readonly Role[]): Possibilities {
  const possibilities = known.get(roles) ?? tryRules(roles);
  known.set(roles, possibilities);
  return possibilities;
}

function tryRules(roles: readonly Role[]): Possibilities {
  const memories = new Map(roles.map((role) => [role, possibleMemories(role, roles)]));
  const memoriesOf = (role: Role): Memories[] => memories.get(role) ?? [];
  const verdicts = (attacker: Role, target: Role, table: Memories): Verdict[] =>
    attacker !== target && attacker.attacks && !memoriesOf(attacker).every(isAttackBlocked)
      ? memoriesOf(target).map((own) => judgeAttack(attacker, target, { ...table, ...own }))
      : [];

  const showing = (seen: RoleId): RoleSet =>
    rolesWhere(roles, (role) => memoriesOf(role).some((own) => appearance(role, own) === seen));
  const movesAfter = (last: Area | null): RoleSet[] =>
    AREAS.map((area) => rolesWhere(roles, (role) => !whyClosed(role, last, area)));
  const targetsOf = (attacker: Role, table: Memories): Record<Outcome, RoleSet> => {
    const ending = (outcome: Outcome): RoleSet =>
      rolesWhere(roles, (target) =>
        verdicts(attacker, target, table).some((verdict) => verdict.outcome === outcome),
      );
    return { kill: ending('kill'), backfire: ending('backfire'), nothing: ending('nothing') };
  };

  return {
    appearingAs: new Map(roles.map(({ id }) => [id, showing(id)])),
    firstMoves: movesAfter(null),
    laterMoves: AREAS.map(movesAfter),
    backfireMeals: roles.map((target) =>
      backfireMealOf(
        TABLE_MEMORIES.flatMap((table) => roles.flatMap((attacker) => verdicts(attacker, target, table))),
      ),
    ),
    targets: TABLE_MEMORIES.map((table) => roles.map((attacker) => targetsOf(attacker, table))),
  };
}

function backfireMealOf(verdicts: readonly Verdict[]): Meal {
  const backfires = verdicts.filter(({ outcome }) => outcome === 'backfire');
  if (backfires.every(({ feeds }) => feeds)) return 'ate';
  return backfires.some(({ feeds }) => feeds) ? 'unknown' : 'fasted';
}
