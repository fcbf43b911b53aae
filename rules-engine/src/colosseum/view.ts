import { rewardHealing } from './apply.ts';
import type { BattleEvent } from './battle/state.ts';
import { viewBattle, type BattleView } from './battle/view.ts';
import { legalCommands, restockPrice, type Command } from './commands.ts';
import type { Content } from './content/tables.ts';
import type { Tuning } from './content/tuning.ts';
import { healing, hpOf, onHitOf, statsOf, wearing, withGearChanged, wornGear } from './hero.ts';
import { canBeHoned, honed, sellPrice } from './items.ts';
import { stageKind, tierAt, type StageKind } from './schedule.ts';
import type { Hero, Item, Run, Scene } from './state.ts';
import { percentOf, STATS, type Ailment, type Stats, type Tier } from './vocabulary.ts';

const STAGES_SHOWN_AHEAD = 12;

/** How the hero's totals would change, after caps. */
export interface Comparison {
  readonly stats: Partial<Stats>;
  readonly gained: readonly Ailment[];
  readonly lost: readonly Ailment[];
}

export interface ItemView {
  readonly item: Item;
  readonly sellPrice: number;
  /** For gear that is not being worn. */
  readonly comparison: Comparison | null;
  /** What a consumable would give right now. */
  readonly heal: number;
  readonly armor: number;
}

export type SceneView =
  | Scene<'story' | 'over'>
  | { readonly kind: 'victory' }
  | { readonly kind: 'battle'; readonly battle: BattleView; readonly log: readonly BattleEvent[] }
  | {
      readonly kind: 'reward';
      readonly gold: number;
      readonly tips: number;
      readonly choices: readonly ItemView[];
      readonly heal: number;
      readonly skipHeal: number;
    }
  | {
      readonly kind: 'shop';
      readonly stock: readonly (ItemView & { readonly sold: boolean })[];
      readonly restockPrice: number;
    }
  | {
      readonly kind: 'rest';
      readonly heal: number;
      /** Each is compared with itself once honed. */
      readonly honings: readonly ItemView[];
    };

/** All that a player sees. It holds no seed, random stream or habit. */
export interface View {
  readonly stage: number;
  readonly tier: Tier;
  readonly champion: boolean;
  /** This stage and those that follow. */
  readonly road: readonly StageKind[];
  readonly hero: Pick<Hero, 'character' | 'name' | 'image' | 'gold' | 'equipment'> & {
    readonly hp: number;
    readonly stats: Stats;
    readonly onHit: readonly Ailment[];
    readonly looks: readonly string[];
  };
  readonly worn: readonly ItemView[];
  readonly bag: readonly ItemView[];
  readonly bagSize: number;
  readonly scene: SceneView;
  readonly legal: readonly Command[];
}

export function view({ tuning }: Content, run: Run): View {
  const { stage, champion } = run;
  const { character, name, image, gold, equipment } = run.hero;
  const [hp, stats, worn] = [hpOf(tuning, run.hero), statsOf(tuning, run.hero), wornGear(run.hero)];
  const looks = worn.flatMap(({ look }) => look ?? []);
  const heal = (percent: number): number => healing(hp, stats.hp, percent);
  const viewItem = (item: Item): ItemView => ({
    item,
    sellPrice: sellPrice(tuning, item),
    comparison:
      item.slot === 'consumable' || worn.includes(item)
        ? null
        : compare(tuning, run.hero, wearing(run.hero, item)),
    heal: item.slot === 'consumable' ? heal(item.effect.heal ?? 0) : 0,
    armor: item.slot === 'consumable' ? percentOf(stats.hp, item.effect.armor ?? 0) : 0,
  });
  return {
    stage,
    tier: tierAt(tuning, stage),
    champion,
    road: Array.from({ length: STAGES_SHOWN_AHEAD }, (_, ahead) => stageKind(tuning, stage + ahead)),
    hero: { character, name, image, gold, equipment, hp, stats, onHit: onHitOf(worn), looks },
    worn: worn.map(viewItem),
    bag: run.hero.bag.map(viewItem),
    bagSize: tuning.bagSize,
    scene: viewScene(tuning, run, viewItem, heal),
    legal: legalCommands(tuning, run),
  };
}

function viewScene(
  tuning: Tuning,
  { hero, scene }: Run,
  viewItem: (item: Item) => ItemView,
  heal: (percent: number) => number,
): SceneView {
  switch (scene.kind) {
    case 'battle':
      return { ...scene, battle: viewBattle(tuning, scene.battle) };
    case 'reward':
      return {
        ...scene,
        choices: scene.choices.map(viewItem),
        heal: heal(rewardHealing(tuning, hero, 'reward')),
        skipHeal: heal(rewardHealing(tuning, hero, 'skip')),
      };
    case 'shop': {
      const stock = scene.stock.map((item) => ({ ...viewItem(item), sold: scene.sold.includes(item.uid) }));
      return { kind: 'shop', stock, restockPrice: restockPrice(tuning, scene) };
    }
    case 'rest': {
      const honings = wornGear(hero)
        .filter(canBeHoned)
        .map((gear) => ({
          ...viewItem(gear),
          comparison: compare(tuning, hero, withGearChanged(hero, honed(tuning, gear))),
        }));
      return { kind: 'rest', heal: heal(tuning.healing.rest), honings };
    }
    case 'victory':
      return { kind: 'victory' };
    default:
      return scene;
  }
}

function compare(tuning: Tuning, before: Hero, after: Hero): Comparison {
  const [old, next] = [statsOf(tuning, before), statsOf(tuning, after)];
  const [had, has] = [onHitOf(wornGear(before)), onHitOf(wornGear(after))];
  const changed = STATS.filter((stat) => next[stat] !== old[stat]);
  return {
    stats: Object.fromEntries(changed.map((stat) => [stat, next[stat] - old[stat]])),
    gained: has.filter((ailment) => !had.includes(ailment)),
    lost: had.filter((ailment) => !has.includes(ailment)),
  };
}
