import type { Tuning } from './content/tuning.ts';
import type { Gear, Hero, Item } from './state.ts';
import { AILMENTS, percentOf, STATS, type Ailment, type Stat, type Stats } from './vocabulary.ts';

const NO_STATS = Object.fromEntries(STATS.map((stat) => [stat, 0])) as Stats;

export function wornGear(hero: Hero): Gear[] {
  return Object.values(hero.equipment);
}

export function findItem(hero: Hero, uid: string): Item | undefined {
  return [...hero.bag, ...wornGear(hero)].find((item) => item.uid === uid);
}

export function totalStats({ combat }: Tuning, sources: readonly Partial<Stats>[]): Stats {
  const total: Record<Stat, number> = { ...NO_STATS };
  for (const source of sources) {
    for (const stat in source) total[stat as Stat] += source[stat as Stat] ?? 0;
  }
  for (const stat of STATS) if (total[stat] < 0) total[stat] = 0;
  total.hp = Math.max(total.hp, 1);
  total.luck = Math.min(total.luck, combat.luckCap);
  total.dodge = Math.min(total.dodge, combat.dodgeCap);
  return total;
}

export function statsOf(tuning: Tuning, hero: Hero): Stats {
  return totalStats(tuning, [hero.base, ...wornGear(hero).map((gear) => gear.stats)]);
}

export function onHitOf(gear: readonly { readonly onHit?: readonly Ailment[] }[]): Ailment[] {
  return AILMENTS.filter((ailment) => gear.some((piece) => piece.onHit?.includes(ailment)));
}

/** Rounded down, so that no order of swaps and heals gains anything, but never down to death. */
export function hpOf(tuning: Tuning, hero: Hero): number {
  const { hp, of } = hero.health;
  return hp === 0 ? 0 : Math.max(1, Math.floor((hp * statsOf(tuning, hero).hp) / of));
}

export function healing(hp: number, maxHp: number, percent: number): number {
  return Math.min(maxHp - hp, percentOf(maxHp, percent));
}

export function healed(tuning: Tuning, hero: Hero, percent: number): Hero {
  const [hp, of] = [hpOf(tuning, hero), statsOf(tuning, hero).hp];
  return { ...hero, health: { hp: hp + healing(hp, of, percent), of } };
}

export function withoutItem(hero: Hero, uid: string): Hero {
  const worn = Object.entries(hero.equipment).filter(([, gear]) => gear.uid !== uid);
  return { ...hero, equipment: Object.fromEntries(worn), bag: hero.bag.filter((item) => item.uid !== uid) };
}

export function carrying(hero: Hero, item: Item): Hero {
  return { ...hero, bag: [...hero.bag, item] };
}

/** Whatever was in the slot goes to the bag. */
export function wearing(hero: Hero, gear: Gear): Hero {
  const replaced = hero.equipment[gear.slot];
  return withGearChanged(replaced ? carrying(hero, replaced) : hero, gear);
}

export function withGearChanged(hero: Hero, gear: Gear): Hero {
  return { ...hero, equipment: { ...hero.equipment, [gear.slot]: gear } };
}
