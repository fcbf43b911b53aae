import { required } from '../../core/index.ts';
import { checkRoles } from '../design/check-roles.ts';
import { RULEBOOK } from '../design/rulebook.ts';
import {
  withSettings,
  type Area,
  type Role,
  type RoleId,
  type Ruleset,
  type Switches,
} from '../model/ruleset.ts';

/** Who acts, and on whom. */
type Pair = readonly [RoleId, RoleId];

/**
 * The uses of abilities, each under its `scenarioKey`. A yes or no is the list of animals that say yes. Any other
 * choice is one animal, or two, which every owner of the ability picks.
 */
export type ScriptedUses = Readonly<Record<string, unknown>>;

/** A scripted game. Players are named by their animal. */
export interface Scenario {
  readonly seed?: number;
  /** Animals that ship disabled, and join the table for this game. */
  readonly animals?: readonly RoleId[];
  readonly settings?: Partial<Switches>;
  readonly meeting?: ScriptedUses & { readonly peeks?: readonly Pair[] };
  readonly rounds?: readonly (ScriptedUses & {
    readonly moves?: Readonly<Partial<Record<RoleId, Area>>>;
    readonly peeks?: readonly Pair[];
    readonly attacks?: readonly Pair[];
  })[];
}

/** The animals that ship with the game and have no seat under these rules. */
export function spareAnimals({ roles }: Ruleset): Role[] {
  const shipped = Object.entries(RULEBOOK.roles).filter(([id]) => id !== 'template');
  const checked = checkRoles(
    Object.fromEntries(shipped.map(([id, fields]) => [id, { ...fields, enabled: true }])),
  );
  return required(checked.ok ? checked.value : null, 'shipped roles').filter(
    (role) => !roles.some(({ id }) => id === role.id),
  );
}

export function rulesetFor({ animals = [], settings = {} }: Scenario, base: Ruleset): Ruleset {
  const joining = spareAnimals(base).filter(({ id }) => animals.includes(id));
  const roles = [...base.roles, ...joining].sort((a, b) => (a.id < b.id ? -1 : 1));
  return withSettings({ ...base, roles }, settings);
}
