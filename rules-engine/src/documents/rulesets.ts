import * as z from 'zod/mini';
import type { Balance } from '../food-chain/bots/index.ts';
import type { Controls, DesignProblem } from '../food-chain/design/index.ts';
import type { Ruleset } from '../food-chain/index.ts';
import type { Stamp } from './common.ts';
import { idField } from './fields.ts';
import type { Format } from './format.ts';

/** Designers edit these two by hand, so they have no fixed shape: see `checkDesign`. */
export const ROLES_PATH = 'roles';
export const SETTINGS_PATH = 'settings/food-chain';

/** Exists once the defaults have been written, so that a deleted role is never brought back. */
export const SEEDED_PATH = 'settings/seeded';
export const SEEDED = { version: 1 } as const;

export const RULESETS_PATH = 'rulesets';
export const rulesetPath = (hash: string): string => `${RULESETS_PATH}/${hash}`;

/** Never changes once written. */
export type RulesetDoc = Ruleset;

export const RULESET_STATUS_PATH = 'status/ruleset';
export const RULESET_STATUS_VERSION = 1;

export interface RulesetStatusDoc extends Controls {
  readonly version: typeof RULESET_STATUS_VERSION;
  /** The hash of the ruleset that new games use. */
  readonly live: string;
  /** The size of its table. */
  readonly seats: number;
  /** What was live before it. */
  readonly previous: string | null;
  /** The last good edit under `hold`, which practice games use. */
  readonly draft: string | null;
  /** Why the latest edits are not in use. */
  readonly problems: readonly DesignProblem[];
  /** Every edit up to this moment has been taken into account. */
  readonly checkedAt: Stamp;
}

export const PUBLICATIONS_PATH = 'publications';
export const PUBLICATION_VERSION = 1;

/** One for each time that the live ruleset changed. */
export interface PublicationDoc {
  readonly version: typeof PUBLICATION_VERSION;
  readonly hash: string;
  readonly previous: string | null;
  readonly at: Stamp;
}

export const BALANCES_PATH = 'balance';
export const balancePath = (hash: string): string => `${BALANCES_PATH}/${hash}`;
export const BALANCE_VERSION = 1;

/** How bots fared under one ruleset. */
export interface BalanceDoc extends Balance {
  readonly version: typeof BALANCE_VERSION;
  readonly seed: string;
  /** The hash of what was simulated. Rulesets that differ only in pace or nicknames share it. */
  readonly simulated: string;
}

/** Checks the fields that a reader cannot do without. */
const having = <Doc>(fields: z.core.$ZodShape): z.ZodMiniType<Doc> =>
  z.custom<Doc>((data) => z.safeParse(z.looseObject(fields), data).success);

export const RULESET: Format<RulesetDoc, [hash: string]> = {
  path: rulesetPath,
  version: 1,
  schema: having({ roles: z.array(z.looseObject({ id: z.string() })), settings: z.looseObject({}) }),
};

export const RULESET_STATUS: Format<RulesetStatusDoc, []> = {
  path: () => RULESET_STATUS_PATH,
  version: RULESET_STATUS_VERSION,
  schema: having({ live: idField, draft: z.nullable(idField), problems: z.array(z.unknown()) }),
};

export const BALANCE: Format<BalanceDoc, [hash: string]> = {
  path: balancePath,
  version: BALANCE_VERSION,
  schema: having({ games: z.int() }),
};
