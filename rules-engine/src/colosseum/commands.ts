import * as z from 'zod/mini';
import { hindrance, isImmune } from './battle/statuses.ts';
import type { Tuning } from './content/tuning.ts';
import { findItem, hpOf, statsOf, wornGear } from './hero.ts';
import { canBeHoned } from './items.ts';
import type { Item, Run, Scene } from './state.ts';
import { ACTIONS, AILMENTS, RISKS } from './vocabulary.ts';

const OWN_ITEM_COMMANDS = ['use', 'equip', 'unequip', 'discard', 'sell', 'hone'] as const;
const PLAIN_COMMANDS = ['begin', 'skip', 'restock', 'leave', 'rest', 'fight-on', 'retire'] as const;

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('bet'), action: z.enum(ACTIONS), risk: z.enum(RISKS) }),
  z.object({ type: z.enum(['take', 'buy']), item: z.string(), equip: z._default(z.boolean(), false) }),
  z.object({ type: z.enum(OWN_ITEM_COMMANDS), item: z.string() }),
  z.object({ type: z.enum(PLAIN_COMMANDS) }),
]);
export type Command = z.infer<typeof commandSchema>;

export type Refusal =
  | 'not-now'
  | 'no-such-item'
  | 'wrong-item'
  | 'defense-forbidden'
  | 'one-consumable-a-turn'
  | 'battle-only'
  | 'no-effect'
  | 'bag-full'
  | 'too-poor';

const BETWEEN_FIGHTS = ['reward', 'shop', 'rest'] as const;

const ALLOWED_IN: Readonly<Record<Command['type'], readonly Scene['kind'][]>> = {
  begin: ['story'],
  bet: ['battle'],
  use: ['battle', ...BETWEEN_FIGHTS],
  equip: BETWEEN_FIGHTS,
  unequip: BETWEEN_FIGHTS,
  discard: BETWEEN_FIGHTS,
  take: ['reward'],
  skip: ['reward'],
  buy: ['shop'],
  sell: ['shop'],
  restock: ['shop'],
  leave: ['shop'],
  rest: ['rest'],
  hone: ['rest'],
  'fight-on': ['victory'],
  retire: ['story', 'battle', 'victory', ...BETWEEN_FIGHTS],
};

export function restockPrice({ shop }: Tuning, scene: Scene<'shop'>): number {
  return shop.restock + scene.restocks * shop.restockStep;
}

export function onOffer(scene: Scene): Item[] {
  if (scene.kind === 'shop') return scene.stock.filter(({ uid }) => !scene.sold.includes(uid));
  return scene.kind === 'reward' ? scene.choices : [];
}

/** Why a command would be refused, or null if it is legal. */
export function refusalOf(tuning: Tuning, run: Run, command: Command): Refusal | null {
  const { hero, scene } = run;
  if (!ALLOWED_IN[command.type].includes(scene.kind)) return 'not-now';
  const bagFull = hero.bag.length >= tuning.bagSize;

  if (command.type === 'bet' && scene.kind === 'battle') {
    return hindrance(scene.battle.player, command) ? 'defense-forbidden' : null;
  }
  if (command.type === 'restock' && scene.kind === 'shop') {
    return hero.gold < restockPrice(tuning, scene) ? 'too-poor' : null;
  }
  if (command.type === 'take' || command.type === 'buy') {
    const item = onOffer(scene).find(({ uid }) => uid === command.item);
    if (!item) return 'no-such-item';
    if (command.equip && item.slot === 'consumable') return 'wrong-item';
    if (command.type === 'buy' && hero.gold < item.price) return 'too-poor';
    const fillsEmptySlot = command.equip && item.slot !== 'consumable' && !hero.equipment[item.slot];
    return bagFull && !fillsEmptySlot ? 'bag-full' : null;
  }
  if (!isAboutOwnItem(command)) return null;

  const item = findItem(hero, command.item);
  if (!item) return 'no-such-item';
  const worn = !hero.bag.includes(item);
  switch (command.type) {
    case 'use':
      return useRefusal(tuning, run, item);
    case 'equip':
      return worn || item.slot === 'consumable' ? 'wrong-item' : null;
    case 'unequip':
      if (!worn) return 'wrong-item';
      return bagFull ? 'bag-full' : null;
    case 'hone':
      return worn && canBeHoned(item) ? null : 'wrong-item';
    case 'discard':
    case 'sell':
      return worn ? 'wrong-item' : null;
  }
}

export function legalCommands(tuning: Tuning, run: Run): Command[] {
  const fitsScene = (type: Command['type']): boolean => ALLOWED_IN[type].includes(run.scene.kind);
  const owned = [...wornGear(run.hero), ...run.hero.bag];
  const acquire = run.scene.kind === 'shop' ? 'buy' : 'take';
  const candidates: Command[] = [
    ...ACTIONS.flatMap((action) => RISKS.map((risk) => ({ type: 'bet', action, risk }) as const)),
    ...onOffer(run.scene).flatMap(({ uid }) =>
      [true, false].map((equip) => ({ type: acquire, item: uid, equip }) as const),
    ),
    ...OWN_ITEM_COMMANDS.filter(fitsScene).flatMap((type) => owned.map(({ uid }) => ({ type, item: uid }))),
    ...PLAIN_COMMANDS.map((type) => ({ type })),
  ];
  return candidates.filter((command) => !refusalOf(tuning, run, command));
}

function isAboutOwnItem(
  command: Command,
): command is Extract<Command, { type: (typeof OWN_ITEM_COMMANDS)[number] }> {
  return OWN_ITEM_COMMANDS.some((type) => type === command.type);
}

function useRefusal(tuning: Tuning, { hero, scene }: Run, item: Item): Refusal | null {
  if (item.slot !== 'consumable') return 'wrong-item';
  const { heal, armor, gains, inflicts, cleanse } = item.effect;
  const heals = Boolean(heal) && hpOf(tuning, hero) < statsOf(tuning, hero).hp;
  if (scene.kind !== 'battle') {
    if (!heal) return 'battle-only';
    return heals ? null : 'no-effect';
  }
  if (scene.battle.usedConsumable) return 'one-consumable-a-turn';
  const cures = cleanse && AILMENTS.some((ailment) => scene.battle.player.statuses[ailment]);
  const afflicts = inflicts?.some((ailment) => !isImmune(tuning, scene.battle.enemy, ailment));
  return heals || cures || armor || gains || afflicts ? null : 'no-effect';
}
