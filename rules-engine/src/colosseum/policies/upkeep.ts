import type { BattleView } from '../battle/view.ts';
import type { Command } from '../commands.ts';
import type { Comparison, ItemView, SceneView, View } from '../view.ts';
import { STATS, type Stat } from '../vocabulary.ts';

/** Percent of overall strength: for a main stat each percent of it, for the rest each point. */
const WORTH: Readonly<Record<Stat, number>> = {
  atk: 1,
  def: 0.6,
  hp: 0.7,
  dodge: 1,
  luck: 1.8,
  riposte: 0.25,
  cunning: 0.05,
  grit: 0.5,
  recovery: 1.5,
  spoils: 0.1,
};
const WORTH_OF_AN_AILMENT = 6;
const WORTH_OF_A_CONSUMABLE = 4;
const CONSUMABLES_WANTED = 6;

/** Everything but the bet: gear, gold, rests and potions. Null when it is time to bet. */
export function upkeep(view: View): Command | null {
  const { scene } = view;
  if (scene.kind === 'battle') return potionInBattle(view, scene.battle);
  if (scene.kind === 'story') return { type: 'begin' };
  if (scene.kind === 'victory') return { type: 'fight-on' };

  const upgrade = best(view.bag, ({ comparison }) => worth(view, comparison));
  if (upgrade) return { type: 'equip', item: upgrade.item.uid };
  if (scene.kind === 'reward') return chooseReward(view, scene);
  if (scene.kind === 'shop') return trade(view, scene);
  const honing = scene.kind === 'rest' && best(scene.honings, ({ comparison }) => worth(view, comparison));
  return honing && health(view) > 0.75 ? { type: 'hone', item: honing.item.uid } : { type: 'rest' };
}

function potionInBattle(view: View, { foe, enemy, intent, player, bleedsOut }: BattleView): Command | null {
  const inDanger = intent.lethal || bleedsOut || health(view) < 0.3;
  const longFight = enemy.hp > player.stats.atk * 3 && (foe.elite || health(view) < 0.5);
  const wanted = view.bag.find(({ item, heal, armor }) => {
    if (item.slot !== 'consumable' || !isLegal(view, 'use', item.uid)) return false;
    if (heal > 0) return inDanger;
    if (armor > 0) return intent.lethal || (longFight && intent.wound >= armor * 0.6);
    return longFight && !(item.effect.gains && player.statuses.attackUp);
  });
  return wanted ? { type: 'use', item: wanted.item.uid } : null;
}

function chooseReward(view: View, scene: Extract<SceneView, { kind: 'reward' }>): Command {
  const choice = best(scene.choices, (offer) => appeal(view, offer));
  if (!choice) {
    const resale = best(scene.choices, ({ sellPrice }) => sellPrice);
    const takes = resale && scene.skipHeal === scene.heal && isLegal(view, 'take', resale.item.uid);
    return takes ? { type: 'take', item: resale.item.uid, equip: false } : { type: 'skip' };
  }
  if (view.bag.length < view.bagSize) return acquire('take', choice);
  const spare = view.bag.find(({ comparison }) => comparison);
  return spare ? { type: 'discard', item: spare.item.uid } : { type: 'skip' };
}

function trade(view: View, scene: Extract<SceneView, { kind: 'shop' }>): Command {
  const spare = view.bag.find(({ comparison }) => comparison);
  if (spare) return { type: 'sell', item: spare.item.uid };
  const affordable = scene.stock.filter(({ item }) => isLegal(view, 'buy', item.uid));
  const choice = view.bag.length < view.bagSize && best(affordable, (offer) => appeal(view, offer) - 2);
  if (choice) return acquire('buy', choice);
  return { type: view.hero.gold > scene.restockPrice * 3 + view.tier * 90 ? 'restock' : 'leave' };
}

function acquire(type: 'take' | 'buy', { item }: ItemView): Command {
  return { type, item: item.uid, equip: item.slot !== 'consumable' };
}

function appeal(view: View, { comparison }: ItemView): number {
  if (comparison) return worth(view, comparison);
  const held = view.bag.filter(({ item }) => item.slot === 'consumable').length;
  return held < CONSUMABLES_WANTED ? WORTH_OF_A_CONSUMABLE : 0;
}

/** Logarithms make a swap and its reverse exact opposites, so that two items are never swapped for ever. */
function worth({ hero }: View, comparison: Comparison | null): number {
  if (!comparison) return 0;
  const changes = STATS.map((stat) => {
    const [now, change] = [hero.stats[stat] + 1, comparison.stats[stat] ?? 0];
    const relative = stat === 'atk' || stat === 'def' || stat === 'hp';
    return WORTH[stat] * (relative ? 100 * Math.log((now + change) / now) : change);
  });
  const ailments = (comparison.gained.length - comparison.lost.length) * WORTH_OF_AN_AILMENT;
  return changes.reduce((sum, change) => sum + change, ailments);
}

function best<Option>(options: readonly Option[], score: (option: Option) => number): Option | undefined {
  return options.filter((option) => score(option) > 0.01).toSorted((a, b) => score(b) - score(a))[0];
}

function health({ hero }: View): number {
  return hero.hp / hero.stats.hp;
}

function isLegal({ legal }: View, type: Command['type'], uid: string): boolean {
  return legal.some((command) => command.type === type && 'item' in command && command.item === uid);
}
