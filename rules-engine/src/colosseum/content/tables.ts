import * as z from 'zod/mini';
import { rule } from '../../solo/json-table.ts';
import { ailments, bilingual, byTier, effect, id, move, positive, someStats, tier } from '../fields.ts';
import { GEAR_SLOTS, MAIN_STATS, STATS } from '../vocabulary.ts';
import { tuningSchema } from './tuning.ts';

const someOf = <Entry extends z.ZodMiniType>(entry: Entry): z.ZodMiniArray<Entry> =>
  z.array(entry).check(
    rule((entries) => entries.length > 0, {
      ko: '항목이 하나 이상 있어야 합니다',
      en: 'needs at least one entry',
    }),
  );

const character = z.strictObject({
  id,
  name: bilingual,
  image: id,
  style: bilingual,
  story: someOf(bilingual),
  epilogue: bilingual,
  stats: someStats.check(
    rule(({ hp = 0, atk = 0 }) => hp > 0 && atk > 0, {
      ko: 'hp와 atk가 있어야 합니다',
      en: 'needs hp and atk',
    }),
  ),
  equipment: z.array(id),
  bag: z.array(id),
});

const STEP_FORM = {
  ko: '"attack risky", "attack safe +bleed", "defend safe / defend normal"처럼 적으세요',
  en: 'write a step as "attack risky", "attack safe +bleed" or "defend safe / defend normal"',
};
const STEP_STATUS = {
  ko: '공격에는 상태 이상만, 방어에는 attackUp만 붙일 수 있습니다',
  en: 'an attack carries an ailment, and a defence only attackUp',
};

/** One turn of a habit: a move, or several with "/" between them for an even choice. */
const step = z.pipe(
  z.string(),
  z.transform((text, context) =>
    text.split('/').flatMap((written) => {
      const [action, risk, status, ...rest] = written.trim().split(/[\s+]+/);
      const read = move.safeParse({ action, risk, ...(status && { status }) }).data;
      const fits = !read?.status || (read.status === 'attackUp') === (read.action === 'defend');
      if (read && fits && rest.length === 0) return read;
      const { ko, en } = fits ? STEP_FORM : STEP_STATUS;
      const cause = { ko: `"${text}": ${ko}`, en: `"${text}": ${en}` };
      context.issues.push({ code: 'custom', input: text, params: { cause } });
      return [];
    }),
  ),
);

const habit = z.array(step).check(
  rule((steps) => steps.some((moves) => moves.every(({ action }) => action === 'attack')), {
    ko: '반드시 공격하는 단계가 하나는 있어야 싸움이 끝납니다',
    en: 'needs a step that always attacks, or a fight could last for ever',
  }),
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
  effect: effect.check(
    rule((given) => Object.values(given).some(Boolean), {
      ko: '효과가 하나는 있어야 합니다',
      en: 'must do something',
    }),
  ),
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
export type EnemyTemplate = z.infer<typeof enemy>;
export type GearTemplate = z.infer<typeof gear>;
export type ConsumableTemplate = z.infer<typeof consumable>;
