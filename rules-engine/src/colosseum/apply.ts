import { fail, ok, required, type Result } from '../core/index.ts';
import { Fight, type Beat } from './battle/fight.ts';
import { commandSchema, onOffer, refusalOf, restockPrice, type Command, type Refusal } from './commands.ts';
import type { Content } from './content/tables.ts';
import type { Tuning } from './content/tuning.ts';
import { carrying, findItem, healed, statsOf, wearing, withGearChanged, withoutItem } from './hero.ts';
import { honed, sellPrice } from './items.ts';
import { advance, enterStage, afterFight, stockShop } from './stages.ts';
import type { Consumable, Gear, Hero, Item, Run, Scene } from './state.ts';

interface Outcome {
  readonly run: Run;
  /** What happened in the arena, in order. The run is final whether or not anything animates them. */
  readonly beats: readonly Beat[];
}

export function apply(content: Content, run: Run, asked: Command): Result<Outcome, Refusal> {
  const command = commandSchema.safeParse(asked).data;
  if (!command) return fail('not-now');
  const refusal = refusalOf(content.tuning, run, command);
  if (refusal) return fail(refusal);
  if (command.type === 'retire')
    return ok({ run: { ...run, scene: { kind: 'over', death: null } }, beats: [] });
  if (run.scene.kind === 'battle') return ok(inBattle(content, run, run.scene, command));
  return ok({ run: betweenFights(content, run, command), beats: [] });
}

/** The share of maximum HP that taking or skipping a reward restores. */
export function rewardHealing(tuning: Tuning, hero: Hero, choice: 'reward' | 'skip'): number {
  return tuning.healing[choice] + statsOf(tuning, hero).recovery;
}

// From here on the command is known to be legal, so its item is of the kind that it needs.

function inBattle(content: Content, run: Run, scene: Scene<'battle'>, command: Command): Outcome {
  const fight = new Fight(content.tuning, scene.battle);
  let { hero } = run;
  if (command.type === 'bet') fight.bet({ action: command.action, risk: command.risk });
  if (command.type === 'use') {
    fight.use(itemOf(run, command) as Consumable);
    hero = withoutItem(hero, command.item);
  }
  return { run: afterFight(content, { ...run, hero }, scene.log, fight), beats: fight.beats };
}

function betweenFights(content: Content, run: Run, command: Command): Run {
  const { tuning } = content;
  const { hero, scene } = run;
  const moveOn = (changed: Hero): Run => advance(content, { ...run, hero: changed });

  if (scene.kind === 'story') return enterStage(content, run);
  if (scene.kind === 'victory') return { ...run, scene: { ...scene, kind: 'reward' } };
  if (scene.kind === 'shop' && command.type === 'restock') {
    const paid = { ...hero, gold: hero.gold - restockPrice(tuning, scene) };
    return stockShop(content, { ...run, hero: paid }, scene.restocks + 1);
  }
  if (scene.kind === 'shop' && command.type === 'buy') {
    const item = itemOf(run, command);
    const bought = receiving({ ...hero, gold: hero.gold - item.price }, item, command.equip);
    return { ...run, hero: bought, scene: { ...scene, sold: [...scene.sold, item.uid] } };
  }
  switch (command.type) {
    case 'take': {
      const rested = healed(tuning, hero, rewardHealing(tuning, hero, 'reward'));
      return moveOn(receiving(rested, itemOf(run, command), command.equip));
    }
    case 'skip':
      return moveOn(healed(tuning, hero, rewardHealing(tuning, hero, 'skip')));
    case 'leave':
      return moveOn(hero);
    case 'rest':
      return moveOn(healed(tuning, hero, tuning.healing.rest));
    case 'hone':
      return moveOn(withGearChanged(hero, honed(tuning, itemOf(run, command) as Gear)));
    default:
      return { ...run, hero: afterItemCommand(tuning, hero, command.type, itemOf(run, command)) };
  }
}

function afterItemCommand(tuning: Tuning, hero: Hero, type: Command['type'], item: Item): Hero {
  const without = withoutItem(hero, item.uid);
  if (type === 'equip' || type === 'unequip') return receiving(without, item, type === 'equip');
  if (type === 'sell') return { ...without, gold: hero.gold + sellPrice(tuning, item) };
  return type === 'use' ? healed(tuning, without, (item as Consumable).effect.heal ?? 0) : without;
}

function receiving(hero: Hero, item: Item, equip: boolean): Hero {
  return equip ? wearing(hero, item as Gear) : carrying(hero, item);
}

function itemOf({ hero, scene }: Run, command: Command): Item {
  const uid = 'item' in command ? command.item : '';
  return required(findItem(hero, uid) ?? onOffer(scene).find((item) => item.uid === uid), 'item');
}
