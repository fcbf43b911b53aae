import { required } from '../../../core/index.ts';
import type { Role, RoleId } from '../../model/ruleset.ts';
import { judgeAttack, type Verdict } from '../../rules/verdict.ts';
import { appetiteOf, coverAppeal } from './habits.ts';
import type { Meal } from './memory.ts';
import { possibilitiesOf } from './possibilities.ts';

/** A role, with what follows from the ruleset alone. */
export interface Animal extends Role {
  /** Its place in the ruleset. */
  readonly index: number;
  readonly appetite: number;
  /** How its attack on each role ends, by index, when no shield is up. */
  readonly verdicts: readonly Verdict[];
  /** Whether it has eaten when an attack on it backfires. */
  readonly backfireMeal: Meal;
  /** Whether its attack kills each role, by index, when no shield is up. */
  readonly beats: readonly boolean[];
  /** The chance that it passes for each role, by index. */
  readonly covers: readonly number[];
}

const known = new WeakMap<readonly Role[], readonly Animal[]>();

/** Worked out once for each ruleset, as every turn of every bot needs it. */
export function animalsOf(roles: readonly Role[]): readonly Animal[] {
  const animals = known.get(roles) ?? roles.map((role, index) => study(role, index, roles));
  known.set(roles, animals);
  return animals;
}

export function animalById(animals: readonly Animal[], id: RoleId): Animal {
  for (const animal of animals) if (animal.id === id) return animal;
  throw new RangeError(`There is no role ${id}`);
}

function study(role: Role, index: number, roles: readonly Role[]): Animal {
  const appeals = roles.map((cover) => coverAppeal(role, cover));
  const verdicts = roles.map((other) => judgeAttack(role, other));
  const total = appeals.reduce((sum, appeal) => sum + appeal, 0);
  return {
    ...role,
    index,
    appetite: appetiteOf(role),
    verdicts,
    backfireMeal: required(possibilitiesOf(roles).backfireMeals[index], 'role'),
    beats: verdicts.map(({ outcome }) => role.attacks && outcome === 'kill'),
    covers: appeals.map((appeal) => appeal / total),
  };
}
