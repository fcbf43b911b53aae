import { required, type Bilingual } from '../../core/index.ts';
import type { Traits, WinArguments } from './ability-types.ts';

export const AREAS = ['river', 'sky', 'field', 'forest'] as const;
export type Area = (typeof AREAS)[number];

export type RoleId = string;

export type WinKind = keyof WinArguments;

export type WinCondition<Kind extends WinKind = WinKind> = {
  [Each in Kind]: { readonly kind: Each } & WinArguments[Each];
}[Kind];

export interface Role extends Traits {
  readonly id: RoleId;
  readonly name: Bilingual;
  readonly icon: string;
  /** 1 is the strongest. The unranked share one lowest rank. */
  readonly rank: number | null;
  readonly home: Area;
  readonly flies: boolean;
  /** Hungry rounds that kill it. A role with a limit is a predator. */
  readonly starvesAfter: number | null;
  readonly peeks: number;
  readonly attacks: boolean;
  readonly win: WinCondition;
}

export const ALLIANCE_RULES = ['all-alive', 'survivors'] as const;
export const HUNGER_RULES = ['consecutive', 'total'] as const;
export const MAX_ATTACKS_PER_ROUND = 12;
export const MAX_ROUNDS = 10;
export const MIN_SEATS = 5;
export const MAX_SEATS = 20;

/** Where the television show differed from the rulebook. */
export interface Switches {
  readonly allianceRule: (typeof ALLIANCE_RULES)[number];
  readonly attacksPerRound: number;
  readonly hungerRule: (typeof HUNGER_RULES)[number];
}

export interface Pace {
  readonly meetingSeconds: number;
  readonly peekOpensSeconds: number;
  readonly moveSeconds: number;
  readonly roundSeconds: number;
  readonly blameSeconds: number;
}

/** Where a game is played. */
export interface Terrain {
  /** The habitats that nobody may enter. Left out if there are none, so that such a ruleset keeps its hash. */
  readonly closed?: readonly Area[];
}

export function openAreas({ closed }: Terrain): Area[] {
  return AREAS.filter((area) => !closed?.includes(area));
}

export interface Settings extends Switches, Pace, Terrain {
  readonly rounds: number;
  readonly nicknames: readonly Bilingual[];
}

export const RULESET_VERSION = 1;

/** A checked set of rules. The table has one seat for each role, and roles are sorted by id. */
export interface Ruleset {
  readonly version: typeof RULESET_VERSION;
  readonly roles: readonly Role[];
  readonly settings: Settings;
}

export function roleOf(ruleset: Pick<Ruleset, 'roles'>, id: RoleId): Role {
  return required(
    ruleset.roles.find((role) => role.id === id),
    'role',
  );
}

export function withSettings(ruleset: Ruleset, changes: Partial<Settings>): Ruleset {
  return { ...ruleset, settings: { ...ruleset.settings, ...changes } };
}
