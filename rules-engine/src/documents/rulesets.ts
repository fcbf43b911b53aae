import * as z from 'zod/mini';
import type { Balance } from '../food-chain/bots/index.ts';
import type { Publication, RulesetStatus } from '../food-chain/design/index.ts';
import { RULEBOOK_CAST, type Ruleset } from '../food-chain/index.ts';
import { DEATH_CAUSES } from '../food-chain/rules/verdict.ts';
import { rulesetSchema } from '../food-chain/stored/ruleset-schema.ts';
import { RULESET_VERSION } from '../food-chain/model/ruleset.ts';
import type { Stamp } from './common.ts';
import { idField, stampField } from './fields.ts';
import { defineFormat } from './format.ts';

/** Designers edit these by hand, so they have no fixed shape: `checkDesign` and `checkCast` read them. */
export const ROLES_PATH = 'roles';
export const CASTS_PATH = 'casts';
export const SETTINGS_PATH = 'settings/food-chain';

/** Exists once the defaults have been written, so that a deleted role is never brought back. */
export const SEEDED_PATH = 'settings/seeded';

const FIRST_RELEASE_DEFAULTS = [
  SETTINGS_PATH,
  ...'lion crocodile eagle hyena snake chameleon rat plover crow mallard otter deer rabbit template'
    .split(' ')
    .map((id) => `${ROLES_PATH}/${id}`),
];

export const SEEDED = defineFormat({
  path: () => SEEDED_PATH,
  version: 1,
  /** `offered` are the paths of the default documents that this project has had its one offer of. */
  schema: z.object({
    version: z._default(z.int(), 1),
    offered: z._default(z.array(z.string()), FIRST_RELEASE_DEFAULTS),
  }),
});

/** For a designer who writes to a project before it is seeded: the rulebook's roles are not added to theirs. */
export const SEEDED_BY_HAND = { version: SEEDED.version } as const;

export const RULESETS_PATH = 'rulesets';
export const rulesetPath = (hash: string): string => `${RULESETS_PATH}/${hash}`;

/** Named by the hash of its content, so it never changes. */
export type RulesetDoc = Ruleset;

export const RULESET = defineFormat<RulesetDoc, [hash: string]>({
  path: rulesetPath,
  version: RULESET_VERSION,
  schema: rulesetSchema,
});

export const RULESET_STATUS_PATH = 'status/ruleset';

/** The result of the last check of the design. If it is lost, the next check writes it again. */
export interface RulesetStatusDoc extends RulesetStatus {
  readonly version: number;
  /** The `ENGINE_VERSION` of the functions that made the check. */
  readonly engine: number;
  /** Every edit up to this moment has been taken into account. */
  readonly checkedAt: Stamp;
}

const bilingual = z.object({ ko: z.string(), en: z.string() });
const count = z.int().check(z.nonnegative());
const version = z._default(z.int(), 1);
/** Documents from before the engine had a version are from its first. */
const engine = z._default(z.int(), 1);

const problems = z.array(
  z.object({
    document: z.string(),
    field: z.nullable(z.string()),
    value: z.nullable(z.string()),
    cause: bilingual,
    allowed: bilingual,
  }),
);

const castFields = {
  seats: count,
  previous: z.nullable(idField),
  draft: z.nullable(idField),
  draftSeats: z._default(z.nullable(count), null),
  problems,
  warnings: z._default(z.array(bilingual), []),
};

export const RULESET_STATUS = defineFormat<RulesetStatusDoc, []>({
  path: () => RULESET_STATUS_PATH,
  version: 1,
  schema: z.object({
    version,
    engine,
    hold: z.boolean(),
    paused: z.boolean(),
    botWaitSeconds: z.number().check(z.nonnegative()),
    balanceGames: count,
    live: idField,
    ...castFields,
    lost: z._default(z.nullable(idField), null),
    casts: z._default(
      z.array(z.object({ id: z.string(), name: bilingual, live: z.nullable(idField), ...castFields })),
      [],
    ),
    checkedAt: stampField,
  }),
});

const PUBLICATIONS_PATH = 'publications';

/** Each cast has a log of its own. */
export const publicationsPath = (cast: string): string =>
  cast === RULEBOOK_CAST ? PUBLICATIONS_PATH : `${PUBLICATIONS_PATH}/casts/${cast}`;

/** One for each time that the live ruleset changed. */
export interface PublicationDoc extends Publication {
  readonly version: number;
  readonly at: Stamp;
}

export const PUBLICATION = defineFormat<PublicationDoc, [id: string]>({
  path: (id) => `${PUBLICATIONS_PATH}/${id}`,
  version: 1,
  schema: z.object({
    version,
    hash: idField,
    previous: z.nullable(idField),
    // A damaged copy must not hide which ruleset was published.
    copy: z.catch(z.nullable(rulesetSchema), null),
    at: stampField,
  }),
});

export const BALANCES_PATH = 'balance';
export const balancePath = (hash: string): string => `${BALANCES_PATH}/${hash}`;

/** Missing from the figures of an engine before version 3. */
type TableFigure = 'aloneShare' | 'deathsByRound' | 'gamesWithAKill';

/** How bots fared under one ruleset. */
export interface BalanceDoc extends Omit<Balance, TableFigure>, Partial<Pick<Balance, TableFigure>> {
  readonly version: number;
  /** The `ENGINE_VERSION` that played the games. Figures from two versions cannot be compared. */
  readonly engine: number;
  readonly seed: string;
  /** The hash of what was simulated. Rulesets that differ only in pace or nicknames share it. */
  readonly simulated: string;
}

const share = z.number().check(z.gte(0), z.lte(1));
const shares = z.record(z.string(), share);
const byCause = z.record(z.enum(DEATH_CAUSES), share);

export const BALANCE = defineFormat<BalanceDoc, [hash: string]>({
  path: balancePath,
  version: 1,
  schema: z.object({
    version,
    engine,
    seed: z.string(),
    simulated: idField,
    games: z.int().check(z.positive()),
    winRate: shares,
    aloneShare: z.exactOptional(share),
    deathsByRound: z.exactOptional(z.array(z.number())),
    gamesWithAKill: z.exactOptional(share),
    deaths: z.record(z.string(), z.object({ byRound: z.array(share), byCause })),
  }),
});
