import * as z from 'zod/mini';
import { battleSchema, eventSchema } from './battle/state.ts';
import { ailments, bilingual, count, effect, id, positive, someStats, tier } from './fields.ts';
import { GEAR_SLOTS, RARITIES, RISKS } from './vocabulary.ts';

// These schemas are the save format: changing one needs a new version and an upgrade in ruleset.ts.

const itemFields = {
  uid: z.string(),
  template: id,
  name: bilingual,
  icon: id,
  tier,
  rarity: z.enum(RARITIES),
  price: count,
};

const gear = z.object({
  ...itemFields,
  slot: z.enum(GEAR_SLOTS),
  /** What a rare item was before it earned a name of its own. */
  kind: z.optional(bilingual),
  lore: z.optional(bilingual),
  look: z.optional(id),
  stats: someStats,
  onHit: ailments,
  honed: count,
});
const consumable = z.object({ ...itemFields, slot: z.literal('consumable'), effect });
const item = z.union([gear, consumable]);

const hero = z.object({
  character: id,
  name: bilingual,
  image: id,
  base: someStats,
  /** A fraction, kept exactly as it was when HP last changed, so that no swap of gear can round it. */
  health: z.object({ hp: count, of: positive }).check(z.refine(({ hp, of }) => hp <= of)),
  gold: count,
  equipment: z
    .partialRecord(z.enum(GEAR_SLOTS), gear)
    .check(z.refine((worn) => Object.entries(worn).every(([slot, piece]) => piece.slot === slot))),
  bag: z.array(item),
});

export const deathSchema = z.object({ enemy: bilingual, cause: z.enum([...RISKS, 'counter', 'bleed']) });
export const tallySchema = z.object({ turns: count, wins: count, risksWon: count, bestBlow: count });

const spoils = { gold: count, tips: count, choices: z.array(item) };

const scene = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('story') }),
  z.object({ kind: z.literal('battle'), battle: battleSchema, log: z.array(eventSchema) }),
  z.object({ kind: z.literal('reward'), ...spoils }),
  z.object({ kind: z.literal('shop'), stock: z.array(item), sold: z.array(z.string()), restocks: count }),
  z.object({ kind: z.literal('rest') }),
  z.object({ kind: z.literal('victory'), ...spoils }),
  z.object({ kind: z.literal('over'), death: z.nullable(deathSchema) }),
]);

export const runSchema = z.object({
  seed: z.string(),
  stage: positive,
  champion: z.boolean(),
  hero,
  scene,
  recentEnemies: z.array(id),
  uniquesSeen: z.array(id),
  tally: tallySchema,
});

export type Gear = z.infer<typeof gear>;
export type Consumable = z.infer<typeof consumable>;
export type Item = Gear | Consumable;
export type Hero = z.infer<typeof hero>;
export type Scene<Kind = string> = Extract<z.infer<typeof scene>, { kind: Kind }>;
export type Run = z.infer<typeof runSchema>;
