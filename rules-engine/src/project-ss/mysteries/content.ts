import * as z from 'zod';
import {
  bilingualSchema,
  BUILD_TAGS,
  conditionSchema,
  countSchema,
  CURRENCIES,
  DISPOSITIONS,
  effectsSchema,
} from '../vocabulary.ts';
import { endingSchema, factionSchema, fileShape, keywordsSchema, type Fate } from '../world.ts';

export const MYSTERIES_STATS = [...CURRENCIES, ...BUILD_TAGS, ...DISPOSITIONS] as const;
export type MysteriesStat = (typeof MYSTERIES_STATS)[number];

/** A build-up tag counts all that were ever gained. `leads_chaos` is 1 while Chaos alone is highest. */
export const MYSTERIES_FACTS = [
  ...MYSTERIES_STATS,
  'solved',
  ...DISPOSITIONS.map((disposition) => `leads_${disposition}`),
];

export const MYSTERIES_FATES: readonly Fate[] = ['survival', 'entropy', 'trust', 'mandate'];
export const EVENT_TYPES = ['event', 'unfair', 'sabotage'] as const;
export const ASSET_MOMENTS = ['dispatch', 'turn', 'council'] as const;

const effects = effectsSchema(MYSTERIES_STATS);
const tag = z.enum(BUILD_TAGS);

const dispatchSchema = z.object({
  label: bilingualSchema,
  department: tag,
  disposition: z.enum(DISPOSITIONS),
  effects,
  keyword: z.string().nullable(),
});
export type Dispatch = z.infer<typeof dispatchSchema>;

export const incidentSchema = z.object({
  ...fileShape,
  type: z.enum(EVENT_TYPES),
  left: dispatchSchema,
  right: dispatchSchema,
});
export type Incident = z.infer<typeof incidentSchema>;

export const mysterySchema = z.object({
  id: z.string(),
  terminal: z.boolean(),
  title: bilingualSchema,
  text: bilingualSchema,
  answer: bilingualSchema,
  unlock: conditionSchema,
  latestTurn: countSchema.nullable(),
  /** The cost is paid in any one of these. */
  tags: z.array(tag),
  tagCost: countSchema,
  dataCost: countSchema,
  neglect: effects,
  asset: z.object({ name: bilingualSchema, tag, when: z.enum(ASSET_MOMENTS), effects }),
});
export type Mystery = z.infer<typeof mysterySchema>;

const billShape = { name: bilingualSchema, text: bilingualSchema };
export const counterBillSchema = z.object({ ...billShape, tag });
export const buffBillSchema = z.object({ ...billShape, faction: z.string(), effects });

export const contentSchema = z.object({
  incidents: z.array(incidentSchema),
  mysteries: z.array(mysterySchema),
  counterBills: z.array(counterBillSchema),
  buffBills: z.array(buffBillSchema),
  factions: z.array(factionSchema),
  endings: z.array(endingSchema),
  keywords: keywordsSchema,
});
export type MysteriesContent = z.infer<typeof contentSchema>;
