import type { Memories } from '../../model/ability-types.ts';
import type { Outcome } from '../../model/events.ts';
import { AREAS, type Area, type Role, type RoleId } from '../../model/ruleset.ts';
import { whyClosed } from '../../rules/movement.ts';
import { appearance } from '../../rules/peek.ts';
import { isAttackBlocked, judgeAttack, type Verdict } from '../../rules/verdict.ts';
import type { Meal } from './memory.ts';
import { possibleMemories, TABLE_MEMORIES } from './possible-memories.ts';
import { rolesWhere, type RoleSet } from './role-set.ts';

/** What the real rules can make of one role, over all the memories that it may have. */
export interface Possibilities {
  /** What a peek at it can show. */
  readonly appearances: ReadonlySet<RoleId>;
  /** Where it may go in round 1, and after a round in each of `AREAS`. */
  readonly firstAreas: AreaSet;
  readonly nextAreas: readonly AreaSet[];
  /** Whether it has eaten when an attack on it backfires. */
  readonly backfireMeal: Meal;
  /** For each of `TABLE_MEMORIES`, the targets against which its attack can have each outcome. */
  readonly targets: readonly Readonly<Record<Outcome, RoleSet>>[];
}

/** Bit `i` stands for `AREAS[i]`. */
export type AreaSet = number;

const known = new WeakMap<readonly Role[], readonly Possibilities[]>();

/** For each role, in order. The rules are run once for a ruleset, because a simulation deduces at every turn. */
export function possibilitiesOf(roles: readonly Role[]): readonly Possibilities[] {
  const possibilities = known.get(roles) ?? tryRules(roles);
  known.set(roles, possibilities);
  return possibilities;
}

function tryRules(roles: readonly Role[]): Possibilities[] {
  const memories = new Map(roles.map((role) => [role, possibleMemories(role, roles)]));
  const memoriesOf = (role: Role): Memories[] => memories.get(role) ?? [];
  const verdicts = (attacker: Role, target: Role, table: Memories): Verdict[] =>
    attacker !== target && attacker.attacks && !memoriesOf(attacker).every(isAttackBlocked)
      ? memoriesOf(target).map((own) => judgeAttack(attacker, target, { ...table, ...own }))
      : [];

  return roles.map((role) => ({
    appearances: new Set(memoriesOf(role).map((own) => appearance(role, own))),
    firstAreas: openAreas(role, null),
    nextAreas: AREAS.map((last) => openAreas(role, last)),
    backfireMeal: backfireMealOf(
      TABLE_MEMORIES.flatMap((table) => roles.flatMap((other) => verdicts(other, role, table))),
    ),
    targets: TABLE_MEMORIES.map((table) => {
      const against = roles.map((target) => verdicts(role, target, table));
      const ending = (outcome: Outcome): RoleSet =>
        rolesWhere(
          roles,
          (_, index) => against[index]?.some((verdict) => verdict.outcome === outcome) ?? false,
        );
      return { kill: ending('kill'), backfire: ending('backfire'), nothing: ending('nothing') };
    }),
  }));
}

function openAreas(role: Role, last: Area | null): AreaSet {
  return AREAS.reduce((open, area, index) => (whyClosed(role, last, area) ? open : open | (1 << index)), 0);
}

function backfireMealOf(verdicts: readonly Verdict[]): Meal {
  const backfires = verdicts.filter(({ outcome }) => outcome === 'backfire');
  if (backfires.every(({ feeds }) => feeds)) return 'ate';
  return backfires.some(({ feeds }) => feeds) ? 'unknown' : 'fasted';
}
