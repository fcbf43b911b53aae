import * as z from 'zod/mini';
import { ailments, bilingual, byTier, effect, id, move, positive, someStats, tier } from '../fields.ts';
import { GEAR_SLOTS, MAIN_STATS, STATS } from '../vocabulary.ts';
import { tuningSchema } from './tuning.ts';

const someOf = <Entry extends z.ZodMiniType>(entry: Entry): z.ZodMiniArray<Entry> =>
  z.array(entry).check(z.minLength(1, 'needs at least one entry'));

const character = z.strictObject({
  id,
  name: bilingual,
  image: id,
  style: bilingual,
  story: someOf(bilingual),
  epilogue: bilingual,
  stats: someStats.check(z.refine(({ hp = 0, atk = 0 }) => hp > 0 && atk > 0, 'needs hp and atk')),
  equipment: z.array(id),
  bag: z.array(id),
});

const STEP_FORM = 'write a step as "attack risky", "attack safe +bleed" or "defend safe / defend normal"';

/** One turn of a habit: a move, or several with "/" between them for an even choice. */
const step = z.pipe(
  z.string(),
  z.transform((text, context) =>
    text.split('/').flatMap((written) => {
      const [action, risk, status, ...rest] = written.trim().split(/[\s+]+/);
      const read = move.safeParse({ action, risk, ...(status && { status }) }).data;
      const fits = !read?.status || (read.status === 'attackUp') === (read.action === 'defend');
      if (read && fits && rest.length === 0) return read;
      const message = fits ? STEP_FORM : 'an attack carries an ailment, and a defence only attackUp';
      context.issues.push({ code: 'custom', input: text, message: `"${text}": ${message}` });
      return [];
    }),
  ),
);

const habit = z
  .array(step)
  .check(
    z.refine(
      (steps) => steps.some((moves) => moves.every(({ action }) => action === 'attack')),
      'needs a step that always attacks, or a fight could last for ever',
    ),
  );

const enemy = z.strictObject({
  id,
  name: bilingual,
  tier,
  image: id,
  opener: z.optional(z.boolean()),
  tell: bilingual,
  build: z.record(z.enum(MAIN_STATS), positive),
  dodge: z.optional(positive),
  equipment: z.array(id),
  habit,
  woundedHabit: z.optional(habit),
});

const gear = z.strictObject({
  id,
  name: bilingual,
  slot: z.enum(GEAR_SLOTS),
  tier,
  rarity: z.optional(z.enum(['legendary', 'unique'])),
  icon: id,
  look: z.optional(id),
  stats: someStats,
  onHit: z.optional(ailments),
  lore: z.optional(bilingual),
});

const consumable = z.strictObject({
  id,
  name: bilingual,
  tier,
  icon: id,
  price: positive,
  weight: positive,
  effect: effect.check(z.refine((given) => Object.values(given).some(Boolean), 'must do something')),
});

const prefix = { id, name: bilingual, weight: positive };

export const TABLES = {
  characters: someOf(character),
  enemies: z.strictObject({ normal: someOf(enemy), elite: someOf(enemy) }),
  gear: someOf(gear),
  consumables: someOf(consumable),
  prefixes: z.strictObject({
    normal: someOf(z.strictObject({ ...prefix, scale: positive })),
    magic: someOf(
      z.strictObject({
        ...prefix,
        bonuses: z.partialRecord(z.enum(STATS), byTier),
        onHit: z.optional(ailments),
      }),
    ),
  }),
  names: z.strictObject({ first: someOf(bilingual), last: z.record(z.enum(GEAR_SLOTS), someOf(bilingual)) }),
  tuning: tuningSchema,
};

export type Table = keyof typeof TABLES;
export type Content = { readonly [Name in Table]: z.infer<(typeof TABLES)[Name]> };
export type Character = z.infer<typeof character>;
export type EnemyTemplate = z.infer<typeof enemy>;
export type GearTemplate = z.infer<typeof gear>;
export type ConsumableTemplate = z.infer<typeof consumable>;
