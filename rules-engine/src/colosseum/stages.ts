import { fail, ok, required, type Result } from '../core/index.ts';
import { chooseEnemy, openBattle } from './battle/enemy.ts';
import type { Fight } from './battle/fight.ts';
import type { Battle, BattleEvent } from './battle/state.ts';
import type { Content } from './content/tables.ts';
import { wearing } from './hero.ts';
import { makeConsumable, plainGear } from './items.ts';
import { Dealer } from './loot.ts';
import { stageKind } from './schedule.ts';
import type { Hero, Run } from './state.ts';
import { percentOf } from './vocabulary.ts';

/** Well short of a tier's six, or the order of enemies would be forced. */
const ENEMIES_REMEMBERED = 3;
const LOG_LENGTH = 80;

export function start(content: Content, seed: string, characterId: string): Result<Run, 'no-such-character'> {
  const character = content.characters.find(({ id }) => id === characterId);
  if (!character) return fail('no-such-character');
  const { id, name, image, stats } = character;
  const bag = character.bag.map((item, index) =>
    makeConsumable(
      required(
        content.consumables.find((its) => its.id === item),
        item,
      ),
      `start#${index}`,
    ),
  );
  const bare: Hero = {
    character: id,
    name,
    image,
    base: stats,
    health: { hp: 1, of: 1 },
    gold: 0,
    equipment: {},
    bag,
  };
  const hero = content.gear
    .filter((template) => character.equipment.includes(template.id))
    .map((template) => plainGear(content.tuning, template, `start#${template.slot}`))
    .reduce(wearing, bare);
  const tally = { turns: 0, wins: 0, risksWon: 0, bestBlow: 0 };
  return ok({
    seed,
    stage: 1,
    champion: false,
    hero,
    scene: { kind: 'story' },
    recentEnemies: [],
    uniquesSeen: [],
    tally,
  });
}

export function enterStage(content: Content, run: Run): Run {
  const kind = stageKind(content.tuning, run.stage);
  if (kind === 'rest') return { ...run, scene: { kind } };
  if (kind === 'shop') return stockShop(content, run, 0);
  const enemy = chooseEnemy(content, run);
  return {
    ...run,
    scene: { kind: 'battle', battle: openBattle(content, run, enemy), log: [{ type: 'turn', turn: 1 }] },
    recentEnemies: [...run.recentEnemies, enemy.id].slice(-ENEMIES_REMEMBERED),
  };
}

export function advance(content: Content, run: Run): Run {
  return enterStage(content, { ...run, stage: run.stage + 1 });
}

export function stockShop(content: Content, run: Run, restocks: number): Run {
  const { shop } = content.tuning;
  const dealer = new Dealer(content, run, `shop${restocks}`);
  const stock = [
    ...Array.from({ length: shop.gear }, () => dealer.gear()),
    ...Array.from({ length: shop.consumables }, () => dealer.consumable()),
  ];
  return { ...run, scene: { kind: 'shop', stock, sold: [], restocks }, uniquesSeen: dealer.uniquesSeen };
}

/** Carries what a command did in the arena over to the run. */
export function afterFight(content: Content, before: Run, log: readonly BattleEvent[], fight: Fight): Run {
  const { battle } = fight;
  const events = fight.beats.map(({ event }) => event);
  const health = { hp: battle.player.hp, of: battle.player.stats.hp };
  const run = { ...before, hero: { ...before.hero, health }, tally: events.reduce(tallied, before.tally) };
  if (battle.enemy.hp === 0) return reward(content, run, battle);
  if (battle.player.hp > 0) {
    return { ...run, scene: { kind: 'battle', battle, log: [...log, ...events].slice(-LOG_LENGTH) } };
  }
  const { cause } = required(
    events.findLast((event) => event.type === 'damage'),
    'fatal damage',
  );
  return { ...run, scene: { kind: 'over', death: { enemy: battle.foe.name, cause } } };
}

function tallied(tally: Run['tally'], event: BattleEvent): Run['tally'] {
  if (event.type === 'bet' && event.side === 'player') {
    const risksWon = tally.risksWon + (event.won && event.risk === 'risky' ? 1 : 0);
    return { ...tally, turns: tally.turns + 1, risksWon };
  }
  if (event.type === 'damage' && event.side === 'enemy') {
    return { ...tally, bestBlow: Math.max(tally.bestBlow, event.amount) };
  }
  return event.type === 'fall' && event.side === 'enemy' ? { ...tally, wins: tally.wins + 1 } : tally;
}

function reward(content: Content, run: Run, { foe, player, tips }: Battle): Run {
  const { gold: pay, loot, schedule } = content.tuning;
  const dealer = new Dealer(content, run, 'reward');
  const purse = pay.base + run.stage * pay.perStage + dealer.random.int(0, pay.variance - 1);
  const gold = percentOf(purse, foe.elite ? pay.elite : 100, 100 + player.stats.spoils);
  const withConsumable = !foe.elite && dealer.random.chance(loot.consumableChance / 100);
  const choices = Array.from({ length: loot.choices }, (_, index) =>
    withConsumable && index === loot.choices - 1
      ? dealer.consumable()
      : dealer.gear(foe.elite ? 'rare' : 'normal'),
  );
  const final = run.stage === schedule.finalStage;
  return {
    ...run,
    champion: run.champion || final,
    hero: { ...run.hero, gold: run.hero.gold + gold + tips },
    scene: { kind: final ? 'victory' : 'reward', gold, tips, choices },
    uniquesSeen: dealer.uniquesSeen,
  };
}
