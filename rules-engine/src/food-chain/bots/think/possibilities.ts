import { hasAbility } from '../../abilities/ability.ts';
import { ABILITIES } from '../../abilities/index.ts';
import type { Memories } from '../../model/ability-types.ts';
import type { Outcome } from '../../model/events.ts';
import { AREAS, type Area, type Role, type RoleId } from '../../model/ruleset.ts';
import { roundsToStarve } from '../../rules/hunger.ts';
import { staysAway, whyClosed } from '../../rules/movement.ts';
import { appearance } from '../../rules/peek.ts';
import { isAttackBlocked, judgeAttack, type Verdict } from '../../rules/verdict.ts';
import type { Diet, Meal } from './memory.ts';
import { oncePerTable, type Setting } from './once-per-table.ts';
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
  /** The roles that may spend two rounds running away from home. */
  readonly stayingAway: RoleSet;
  /** The roles that fit each history of sightings that has come up so far. */
  readonly bySightings: Map<number, RoleSet>;
  /** The roles that can starve. */
  readonly starving: RoleSet;
  readonly diets: readonly Diet[];
  /** For each of `TABLE_MEMORIES` and each attacker, the targets against which an attack can have each outcome. */
  readonly targets: readonly (readonly Readonly<Record<Outcome, RoleSet>>[])[];
}

export const possibilitiesOf = oncePerTable(tryRules);

function tryRules({ roles, rules }: Setting): Possibilities {
  const memories = new Map(roles.map((role) => [role, possibleMemories(role, roles)]));
  const memoriesOf = (role: Role): Memories[] => memories.get(role) ?? [];
  const verdicts = (attacker: Role, target: Role, table: Memories): Verdict[] =>
    attacker !== target && attacker.attacks && !memoriesOf(attacker).every(isAttackBlocked)
      ? memoriesOf(target).map((own) => judgeAttack(attacker, target, { ...table, ...own }))
      : [];

  const showing = (seen: RoleId): RoleSet =>
    rolesWhere(roles, (role) => memoriesOf(role).some((own) => appearance(role, own) === seen));
  const mayGo = (role: Role, area: Area | null, to: Area): boolean =>
    memoriesOf(role).some((abilities) => !whyClosed({ role, rules, area, abilities }, to));
  const movesAfter = (last: Area | null): RoleSet[] =>
    AREAS.map((area) => rolesWhere(roles, (role) => mayGo(role, last, area)));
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
    stayingAway: rolesWhere(roles, (role) =>
      AREAS.some((area) => staysAway(role, area, area) && mayGo(role, area, area)),
    ),
    bySightings: new Map(),
    starving: rolesWhere(roles, (role) => roundsToStarve(role, 0) !== null),
    diets: roles.map((role) => ({
      backfireMeal: backfireMealOf(
        TABLE_MEMORIES.flatMap((table) => roles.flatMap((attacker) => verdicts(attacker, role, table))),
      ),
      sharesKills: ABILITIES.some((ability) => ability.killNearby?.feeds && hasAbility(role, ability)),
    })),
    targets: TABLE_MEMORIES.map((table) => roles.map((attacker) => targetsOf(attacker, table))),
  };
}

function backfireMealOf(verdicts: readonly Verdict[]): Meal {
  const backfires = verdicts.filter(({ outcome }) => outcome === 'backfire');
  if (backfires.every(({ feeds }) => feeds)) return 'ate';
  return backfires.some(({ feeds }) => feeds) ? 'unknown' : 'fasted';
}
