import * as z from 'zod';
import { bilingualSchema, conditionSchema, DISPOSITIONS } from './vocabulary.ts';

/** Who brings a file to the desk. */
export const SENDERS = [
  'secretary',
  'captain',
  'doctor',
  'analyst',
  'shaman',
  'comptroller',
  'foreman',
  'child',
  'reporter',
  'predecessor',
  'shadow',
  'preacher',
  'chair',
  'newsroom',
  'sun',
] as const;
export type Sender = (typeof SENDERS)[number];

/** What is printed on a card in either ruleset, and when it may be dealt. */
export const fileShape = {
  id: z.string(),
  sender: z.enum(SENDERS),
  title: bilingualSchema,
  text: bilingualSchema,
  needs: conditionSchema,
};

export const factionSchema = z.object({
  id: z.string(),
  name: bilingualSchema,
  creed: bilingualSchema,
  likes: z.enum(DISPOSITIONS),
  dislikes: z.enum(DISPOSITIONS),
  hatesFenceSitters: z.boolean(),
});
export type Faction = z.infer<typeof factionSchema>;

export const keywordsSchema = z.record(z.string(), bilingualSchema);

export const ENDING_KINDS = ['extreme', 'political', 'chain', 'variant', 'deck', 'true', 'basic'] as const;
export const FATES = [
  'survival',
  'entropy',
  'panic',
  'resistance',
  'irreversible',
  'impeachment',
  'dismissal',
  'trust',
  'mandate',
] as const;
/** How a run stopped. Several endings can tell the story of one fate. */
export type Fate = (typeof FATES)[number];

export const endingSchema = z.object({
  id: z.string(),
  kind: z.enum(ENDING_KINDS),
  fates: z.array(z.enum(FATES)),
  needs: conditionSchema,
  title: bilingualSchema,
  text: bilingualSchema,
  hint: bilingualSchema,
});
export type Ending = z.infer<typeof endingSchema>;

export const outcomeSchema = z.object({ fate: z.enum(FATES), ending: endingSchema });
export type Outcome = z.infer<typeof outcomeSchema>;
