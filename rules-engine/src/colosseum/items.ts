import type { Bilingual, Random } from '../core/index.ts';
import type { ConsumableTemplate, Content, GearTemplate } from './content/tables.ts';
import type { Tuning } from './content/tuning.ts';
import { atTier } from './fields.ts';
import { onHitOf } from './hero.ts';
import type { Consumable, Gear, Item } from './state.ts';
import { MAIN_STATS, percentOf, STATS, type Rarity, type Stat, type Stats } from './vocabulary.ts';

const RARE_BONUS_COUNT = [2, 3] as const;
const RARE_BONUS_SPREAD = [75, 125] as const;

export function plainGear({ shop }: Tuning, template: GearTemplate, uid: string, rarity?: Rarity): Gear {
  const { id, onHit = [], ...rest } = template;
  const grade = template.rarity ?? rarity ?? 'normal';
  const price = percentOf(atTier(shop.prices, template.tier), shop.rarityPrices[grade]);
  return { ...rest, uid, template: id, rarity: grade, price, onHit, honed: 0 };
}

export function makeConsumable(template: ConsumableTemplate, uid: string): Consumable {
  const { id, name, icon, tier, price, effect } = template;
  return { uid, template: id, slot: 'consumable', rarity: 'normal', name, icon, tier, price, effect };
}

/** Gives a piece of gear the prefix, bonuses or name that its rarity allows. */
export function withAffixes(content: Content, gear: Gear, random: Random): Gear {
  const { loot } = content.tuning;
  switch (gear.rarity) {
    case 'normal': {
      if (!random.chance(loot.prefixChance / 100)) return gear;
      const prefix = random.weighted(content.prefixes.normal, ({ weight }) => weight);
      return { ...gear, name: joined(prefix.name, gear.name), stats: varied(gear.stats, prefix.scale) };
    }
    case 'magic': {
      const prefix = random.weighted(content.prefixes.magic, ({ weight }) => weight);
      const stats = boosted(gear.stats, (stat) => atTier(prefix.bonuses[stat] ?? [0, 0, 0], gear.tier));
      return { ...gear, name: joined(prefix.name, gear.name), stats, onHit: onHitOf([gear, prefix]) };
    }
    case 'rare': {
      const candidates = random.shuffle(STATS.filter((stat) => loot.rareBonuses[stat]));
      const chosen = candidates.slice(0, random.int(...RARE_BONUS_COUNT));
      const stats = boosted(scaled(gear.stats, loot.rareScale), (stat) => {
        const bonus = chosen.includes(stat) && loot.rareBonuses[stat];
        return bonus ? Math.round((atTier(bonus, gear.tier) * random.int(...RARE_BONUS_SPREAD)) / 100) : 0;
      });
      const name = joined(random.pick(content.names.first), random.pick(content.names.last[gear.slot]));
      return { ...gear, name, kind: gear.name, stats };
    }
    case 'legendary':
    case 'unique':
      return gear;
  }
}

export function canBeHoned(item: Item): item is Gear {
  return item.slot !== 'consumable' && MAIN_STATS.some((stat) => (item.stats[stat] ?? 0) > 0);
}

/** Honings done at once add up and do not compound, so that endless loot never outgrows the enemies. */
export function honed({ loot }: Tuning, gear: Gear, times = 1): Gear {
  const stats = { ...gear.stats };
  for (const stat of MAIN_STATS) {
    const value = stats[stat] ?? 0;
    if (value > 0) stats[stat] = value + Math.ceil((value * loot.hone * times) / 100);
  }
  return { ...gear, stats, honed: gear.honed + times };
}

export function sellPrice({ shop }: Tuning, item: Item): number {
  return percentOf(item.price, shop.sell);
}

function joined(first: Bilingual, last: Bilingual): Bilingual {
  return { ko: `${first.ko} ${last.ko}`, en: `${first.en} ${last.en}` };
}

/** A penalty stays as it is, so that a finer item is never worse. */
function scaled(stats: Partial<Stats>, percent: number): Partial<Stats> {
  const result = { ...stats };
  for (const stat of MAIN_STATS) {
    const value = stats[stat] ?? 0;
    if (value > 0) result[stat] = Math.round((value * percent) / 100);
  }
  return result;
}

/** Rounding would swallow a prefix on a small item, so its largest main stat always moves. */
function varied(stats: Partial<Stats>, percent: number): Partial<Stats> {
  const result = scaled(stats, percent);
  const largest = MAIN_STATS.reduce((best, stat) => ((stats[stat] ?? 0) > (stats[best] ?? 0) ? stat : best));
  const value = stats[largest] ?? 0;
  if (value <= 0 || result[largest] !== value) return result;
  return { ...result, [largest]: value + Math.sign(percent - 100) };
}

function boosted(stats: Partial<Stats>, bonusOf: (stat: Stat) => number): Partial<Stats> {
  const sums = STATS.map((stat) => [stat, (stats[stat] ?? 0) + bonusOf(stat)] as const);
  return Object.fromEntries(sums.filter(([, sum]) => sum !== 0));
}
