import * as z from 'zod/mini';
import { rule } from '../../solo/json-table.ts';
import { byTier, count, percent, positive } from '../fields.ts';
import { MAIN_STATS, RARITIES, STATS, STATUSES } from '../vocabulary.ts';

const belowHundred = z.int().check(z.gte(0), z.lt(100));
const rate = z.number().check(z.gte(0));
const curve = z.strictObject({ base: positive, perStage: rate, perStageSquared: rate });
const rarityWeights = z.record(z.enum(RARITIES), count).check(
  rule((weights) => weights.rare > 0, {
    ko: '엘리트가 떨어뜨리므로 rare에는 가중치가 있어야 합니다',
    en: 'rare needs a weight, because elites drop it',
  }),
);

/** The bounds are those that keep every fight finite and every sale a loss. */
export const tuningSchema = z.strictObject({
  schedule: z
    .strictObject({
      eliteEvery: positive,
      shopEvery: positive,
      restEvery: positive,
      tierLength: positive,
      finalStage: positive,
    })
    .check(
      rule(
        ({ finalStage, eliteEvery }) => finalStage % eliteEvery === 0,
        { ko: '엘리트 스테이지여야 합니다', en: 'must be an elite stage' },
        ['finalStage'],
      ),
    ),
  combat: z.strictObject({
    armorKept: belowHundred,
    onHitChance: percent,
    luckCap: percent,
    dodgeCap: belowHundred,
    counter: count,
    tips: byTier,
    patience: positive,
    rage: positive,
  }),
  statuses: z.strictObject({
    turns: z.record(z.enum(STATUSES), positive),
    immunity: z.strictObject({ stun: positive, defenseForbidden: positive }),
    vulnerable: positive,
    disarmed: positive,
    attackUp: positive,
    bleed: byTier,
  }),
  enemies: z.strictObject({
    curves: z.record(z.enum(MAIN_STATS), curve),
    elite: z.record(z.enum(MAIN_STATS), positive),
  }),
  endless: z.strictObject({ enemyGrowth: count, honeEvery: positive }),
  healing: z.strictObject({ reward: percent, skip: percent, rest: percent }),
  gold: z.strictObject({ base: count, perStage: count, variance: positive, elite: positive }),
  shop: z.strictObject({
    gear: count,
    consumables: count,
    restock: count,
    restockStep: count,
    sell: belowHundred,
    prices: byTier,
    rarityPrices: z.record(z.enum(RARITIES), positive),
  }),
  loot: z.strictObject({
    choices: positive,
    consumableChance: percent,
    rarityWeights: z.tuple([rarityWeights, rarityWeights, rarityWeights]),
    prefixChance: percent,
    rareScale: positive,
    rareBonuses: z.partialRecord(z.enum(STATS), byTier),
    hone: positive,
  }),
  bagSize: positive,
});

export type Tuning = z.infer<typeof tuningSchema>;
