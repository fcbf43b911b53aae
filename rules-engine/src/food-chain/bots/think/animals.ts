import { required } from '../../../core/index.ts';
import { AREAS, type Area, type Role, type RoleId } from '../../model/ruleset.ts';
import { judgeAttack, type Verdict } from '../../rules/verdict.ts';
import { appetiteOf, coverAppeal } from './habits.ts';
import type { Diet } from './memory.ts';
import { oncePerTable, type Setting } from './once-per-table.ts';
import { possibilitiesOf } from './possibilities.ts';
import { has } from './role-set.ts';

/** A role, with what follows from the ruleset alone. */
export interface Animal extends Role {
  /** Its place in the ruleset. */
  readonly index: number;
  readonly appetite: number;
  /** How its attack on each role ends, by index, when no shield is up. */
  readonly verdicts: readonly Verdict[];
  readonly diet: Diet;
  /** The areas that it can ever enter. */
  readonly range: readonly Area[];
  /** Whether it may be able to stay away after a round away from home. */
  readonly mayStayAway: boolean;
  /** Whether its attack kills each role, by index, when no shield is up. */
  readonly beats: readonly boolean[];
  /** The chance that it passes for each role, by index. */
  readonly covers: readonly number[];
}

export const animalsOf = oncePerTable((setting): readonly Animal[] =>
  setting.roles.map((role, index) => study(role, index, setting)),
);

export function animalById(animals: readonly Animal[], id: RoleId): Animal {
  for (const animal of animals) if (animal.id === id) return animal;
  throw new RangeError(`There is no role ${id}`);
}

function study(role: Role, index: number, setting: Setting): Animal {
  const { roles } = setting;
  const can = possibilitiesOf(setting);
  const appeals = roles.map((cover) => coverAppeal(role, cover));
  const verdicts = roles.map((other) => judgeAttack(role, other));
  const total = appeals.reduce((sum, appeal) => sum + appeal, 0);
  return {
    ...role,
    index,
    appetite: appetiteOf(role),
    verdicts,
    diet: required(can.diets[index], 'role'),
    range: AREAS.filter((_, area) => has(can.firstMoves[area] ?? 0, index)),
    mayStayAway: has(can.stayingAway, index),
    beats: verdicts.map(({ outcome }) => role.attacks && outcome === 'kill'),
    covers: appeals.map((appeal) => appeal / total),
  };
}
