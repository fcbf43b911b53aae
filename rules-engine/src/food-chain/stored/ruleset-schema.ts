import * as z from 'zod';
import { ABILITIES } from '../abilities/index.ts';
import {
  ALLIANCE_RULES,
  AREAS,
  HUNGER_RULES,
  RULESET_VERSION,
  type Role,
  type Ruleset,
} from '../model/ruleset.ts';
import { WIN_RULES } from '../rules/victory.ts';

export const bilingual = z.object({ ko: z.string(), en: z.string() });

const WIN_ARGUMENTS = { none: {}, role: { role: z.string() }, count: { count: z.int() } };

const traits = ABILITIES.map(({ field: { name, reader, isRequired } }) => {
  const value = z.custom(
    (stored) => stored !== undefined && reader.read(stored) === stored,
    `not ${reader.allowed.en}`,
  );
  return [name, isRequired ? value : value.exactOptional()];
});

/** The traits and win conditions are built from their tables, which the compiler cannot follow. */
export const roleSchema = z.object({
  id: z.string(),
  name: bilingual,
  icon: z.string(),
  rank: z.int().nullable(),
  home: z.enum(AREAS),
  flies: z.boolean(),
  starvesAfter: z.int().nullable(),
  peeks: z.int(),
  attacks: z.boolean(),
  ...(Object.fromEntries(traits) as object),
  win: z.union(
    WIN_RULES.map(({ kind, argument }) => z.object({ kind: z.literal(kind), ...WIN_ARGUMENTS[argument] })),
  ),
}) as z.ZodType as z.ZodType<Role>;

export const tableRulesSchema = z.object({
  rounds: z.int(),
  allianceRule: z.enum(ALLIANCE_RULES),
  attacksPerRound: z.int(),
  hungerRule: z.enum(HUNGER_RULES),
  closed: z.array(z.enum(AREAS)).exactOptional(),
});

export const rulesetSchema: z.ZodType<Ruleset> = z.object({
  version: z.literal(RULESET_VERSION),
  roles: z.array(roleSchema),
  settings: tableRulesSchema.extend({
    meetingSeconds: z.number(),
    peekOpensSeconds: z.number(),
    moveSeconds: z.number(),
    roundSeconds: z.number(),
    blameSeconds: z.number(),
    nicknames: z.array(bilingual),
  }),
});
