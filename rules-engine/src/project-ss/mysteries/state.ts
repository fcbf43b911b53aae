import * as z from 'zod';
import { entrySchema } from '../chronicle.ts';
import { BUILD_TAGS, countSchema, LEVELS, SIDES, streamSchema } from '../vocabulary.ts';
import { factionSchema, outcomeSchema } from '../world.ts';
import {
  buffBillSchema,
  type MysteriesContent,
  counterBillSchema,
  incidentSchema,
  MYSTERIES_STATS,
  mysterySchema,
} from './content.ts';

const perTag = z.record(z.enum(BUILD_TAGS), countSchema);

const standingSchema = z.object({
  faction: factionSchema,
  level: z.enum(LEVELS),
  /** Councils until a blacklisted faction is merely hostile again. */
  blacklistedFor: countSchema,
});
export type Standing = z.infer<typeof standingSchema>;

const councilSchema = z.object({
  counter: z.object({ bill: counterBillSchema, sponsor: factionSchema }).nullable(),
  buff: z.object({ bill: buffBillSchema, sponsor: factionSchema }).nullable(),
  vetoedBy: factionSchema.nullable(),
  blacklisted: factionSchema.nullable(),
});
export type Council = z.infer<typeof councilSchema>;

const plotSchema = z.object({ faction: factionSchema, bounty: z.boolean() });
export type Plot = z.infer<typeof plotSchema>;

export const mysteriesSchema = z.object({
  ruleset: z.literal('mysteries'),
  seed: z.string(),
  streams: z.record(z.enum(['incidents']), streamSchema),
  stats: z.record(z.enum(MYSTERIES_STATS), z.number()),
  /** Tags ever gained. Spending never lowers these. */
  lifetime: perTag,
  resonance: countSchema,
  turn: countSchema,
  week: countSchema,
  keywords: z.array(z.string()),

  desk: incidentSchema.nullable(),
  /** Who is behind the sabotage on the desk. */
  plot: plotSchema.nullable(),
  plots: z.array(plotSchema),
  drawn: z.array(z.string()),
  lastWasUnfair: z.boolean(),
  lastOffered: perTag,

  open: z.array(mysterySchema),
  queued: z.array(mysterySchema),
  solved: z.array(mysterySchema),
  suspended: z.enum(BUILD_TAGS).nullable(),

  standings: z.array(standingSchema),
  lastDealt: z.string().nullable(),
  council: councilSchema.nullable(),

  chronicle: z.array(entrySchema),
  outcome: outcomeSchema.nullable(),
});
export type MysteriesRun = z.infer<typeof mysteriesSchema>;
/** A run together with its content, which is what the rules work on. */
export type Mysteries = MysteriesRun & { content: MysteriesContent };

export const mysteriesCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('swipe'), side: z.enum(SIDES) }),
  z.object({ type: z.literal('solve'), mystery: z.string(), tag: z.enum(BUILD_TAGS) }),
  z.object({ type: z.enum(['deal', 'blacklist']), faction: z.string() }),
  z.object({ type: z.literal('vote') }),
]);
export type MysteriesCommand = z.infer<typeof mysteriesCommandSchema>;
