import * as z from 'zod';
import { entrySchema } from '../chronicle.ts';
import { bilingualSchema, countSchema, LEVELS, SIDES, streamSchema } from '../vocabulary.ts';
import { outcomeSchema } from '../world.ts';
import {
  assetSchema,
  billSchema,
  cardSchema,
  chiefSchema,
  type DirectorateContent,
  DIRECTORATE_FACTS,
  DIRECTORATE_STATS,
} from './content.ts';

const memberSchema = z.object({
  id: z.string(),
  seat: z.enum(['director', 'chief']),
  name: bilingualSchema,
  creed: bilingualSchema,
  favour: z.number(),
  level: z.enum(LEVELS),
  /** The formula behind `favour`: `base`, plus each term's weight times its value. */
  base: z.number(),
  terms: z.array(z.object({ fact: z.enum(DIRECTORATE_FACTS), weight: z.number(), value: z.number() })),
  /** For or against the Director, on every motion of this sitting. */
  stance: z.enum(['for', 'against', 'abstain']),
  swayed: z.enum(['bribe', 'audit']).nullable(),
});
export type Member = z.infer<typeof memberSchema>;

/** A motion without a bill is the impeachment. */
const motionSchema = z.object({
  bill: billSchema.nullable(),
  sponsor: bilingualSchema.nullable(),
  carriedOver: z.boolean(),
  status: z.enum(['open', 'deferred', 'passed', 'rejected']),
});
export type Motion = z.infer<typeof motionSchema>;

const councilSchema = z.object({
  members: z.array(memberSchema),
  agenda: z.array(motionSchema),
  voted: z.boolean(),
});
export type Council = z.infer<typeof councilSchema>;

const holdingSchema = z.object({ asset: assetSchema, uses: countSchema, line: countSchema.nullable() });
export type Holding = z.infer<typeof holdingSchema>;

export const campaignNameSchema = z.enum(['standard', 'long']);

export const directorateSchema = z.object({
  ruleset: z.literal('directorate'),
  seed: z.string(),
  campaign: z.object({
    name: campaignNameSchema,
    keywords: z.array(countSchema),
    leastWeeks: z.array(countSchema),
    clockQuickensAfter: countSchema,
  }),
  seenEndings: z.array(z.string()),
  streams: z.record(z.enum(['deck', 'pollution', 'council', 'assets']), streamSchema),
  stats: z.record(z.enum(DIRECTORATE_STATS), z.number()),
  /** Approvals made so far. */
  turn: countSchema,
  week: countSchema,
  phase: z.int().min(1).max(3),
  phaseBegan: countSchema,
  keywords: z.array(z.string()),

  desk: cardSchema.nullable(),
  drawPile: z.array(cardSchema),
  discardPile: z.array(cardSchema),
  quarantine: z.array(z.object({ card: cardSchema, councils: countSchema })),
  signed: z.array(z.string()),
  pollutionInARow: countSchema,
  /** Cards that have ever entered and left the deck. */
  ledger: z.object({ entered: countSchema, left: countSchema }),

  inventory: z.array(holdingSchema),
  lineFirings: z.array(countSchema),

  chiefs: z.array(chiefSchema),
  /** This week's two bills, drawn in advance so that the outlook can name them. */
  docket: z.array(billSchema),
  carriedOver: z.array(motionSchema),
  council: councilSchema.nullable(),
  bankruptcy: z.object({ counter: countSchema, notice: z.enum(['none', 'caution', 'warning']) }),

  chronicle: z.array(entrySchema),
  outcome: outcomeSchema.nullable(),
});
export type DirectorateRun = z.infer<typeof directorateSchema>;
/** A run together with its content, which is what the rules work on. */
export type Directorate = DirectorateRun & { content: DirectorateContent };

export const directorateOptionsSchema = z.object({
  campaign: campaignNameSchema.optional(),
  /** Endings already in the codex. They only break ties between endings. */
  seenEndings: z.array(z.string()).optional(),
});
export type DirectorateOptions = z.infer<typeof directorateOptionsSchema>;

export const directorateCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('swipe'), side: z.enum(SIDES) }),
  z.object({ type: z.literal('use'), holding: countSchema }),
  z.object({ type: z.literal('wire'), holding: countSchema, line: countSchema.nullable() }),
  z.object({ type: z.enum(['bribe', 'audit']), member: z.string() }),
  z.object({ type: z.literal('defer'), motion: countSchema }),
  z.object({ type: z.enum(['vote', 'adjourn']) }),
]);
export type DirectorateCommand = z.infer<typeof directorateCommandSchema>;
