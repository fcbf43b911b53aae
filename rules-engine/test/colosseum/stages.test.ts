import { describe, expect, test } from 'vitest';
import { COLOSSEUM, start } from '../../src/colosseum/index.ts';
import { chooseEnemy, openBattle } from '../../src/colosseum/battle/enemy.ts';
import { Dealer } from '../../src/colosseum/loot.ts';
import { enterStage } from '../../src/colosseum/stages.ts';
import { stageKind, tierAt } from '../../src/colosseum/schedule.ts';
import { afterWinning, atStage, content, duel, fullBag, Game, item, seeds, tuning } from './kit.ts';

const stagesUpTo = (last, kind) =>
  Array.from({ length: last }, (_, index) => index + 1).filter((stage) => stageKind(tuning, stage) === kind);

test('a new run opens on the story, then on a first fight against the same novice', () => {
  for (const { id } of content.characters) {
    const game = new Game(start(content, id, id).value);
    expect(game.view).toMatchObject({ stage: 1, scene: { kind: 'story' }, hero: { gold: 0 } });
    expect([game.hero.hp, game.view.bag.length]).toEqual([game.hero.stats.hp, 2]);
    expect(game.send('begin').battle.foe.id).toBe('recruit');
  }
  expect(start(content, 'seed', 'senator')).toEqual({ ok: false, error: 'no-such-character' });
});

describe('the schedule', () => {
  test('puts elites before shops, shops before rests, and rests before battles', () => {
    expect(stagesUpTo(36, 'elite')).toEqual([12, 24, 36]);
    expect(stagesUpTo(36, 'shop')).toEqual([5, 10, 15, 20, 25, 30, 35]);
    expect(stagesUpTo(36, 'battle')).toHaveLength(23);
    expect(stagesUpTo(120, 'rest')).toEqual([8, 16, 32, 56, 64, 88, 104, 112]);
    expect([24, 40, 48, 60].map((stage) => stageKind(tuning, stage))).toEqual([
      'elite',
      'shop',
      'elite',
      'elite',
    ]);
  });

  test('raises the tier after stages 12 and 24', () => {
    expect([1, 12, 13, 24, 25, 36, 99].map((stage) => tierAt(tuning, stage))).toEqual([1, 1, 2, 2, 3, 3, 3]);
  });

  test.each([
    [11, 'normal', 1],
    [12, 'elite', 1],
    [13, 'normal', 2],
    [24, 'elite', 2],
    [26, 'normal', 3],
    [36, 'elite', 3],
  ])('stage %i draws on the %s enemies of tier %i', (stage, rank, tier) => {
    const met = new Set(seeds(60).map((seed) => atStage(stage, {}, seed).battle.foe.id));
    expect(met).toEqual(
      new Set(content.enemies[rank].filter((its) => its.tier === tier).map(({ id }) => id)),
    );
  });
});

test('no enemy returns within three fights, and no fight but the first is the same on every seed', () => {
  const orders = seeds(60).map((seed) => {
    let { run } = atStage(1, {}, seed);
    return stagesUpTo(11, 'battle').map((stage) => {
      if (stage > 1) run = enterStage(content, { ...run, stage });
      return run.scene.battle.foe.id;
    });
  });
  for (const order of orders)
    for (const index of order.keys()) expect(order.slice(index + 1, index + 4)).not.toContain(order[index]);
  expect(new Set(orders.map((order) => order[6])).size).toBeGreaterThan(3);
  expect(orders.some((order) => order[7] !== order[1])).toBe(true);
});

describe('a victory', () => {
  test('pays 10, plus 2 a stage, plus up to 9, and an elite doubles it', () => {
    const purses = (stage) => new Set(seeds(100).map((seed) => afterWinning({ stage, seed }).hero.gold));
    expect(purses(3)).toEqual(new Set([16, 17, 18, 19, 20, 21, 22, 23, 24, 25]));
    expect([Math.min(...purses(12)), Math.max(...purses(12))]).toEqual([68, 86]);
    expect(afterWinning({ player: { spoils: 100 } }).hero.gold).toBe(afterWinning().hero.gold * 2);
  });

  test('offers three rewards; taking one heals 15% and advances, once', () => {
    const game = afterWinning();
    const choice = { item: game.scene.choices[0].item.uid, equip: false };
    const next = game.send('take', choice);
    expect([game.scene.choices.length, game.scene.heal]).toEqual([3, 150]);
    expect([next.view.stage, next.hero.hp, next.view.bag.length]).toEqual([2, 250, 1]);
    expect([next.refusal('take', choice), next.refusal('skip')]).toEqual(['not-now', 'not-now']);
  });

  test('heals 25% for skipping the reward, and more with recovery', () => {
    const { run } = afterWinning();
    expect(new Game(run).send('skip').view).toMatchObject({ stage: 2, hero: { hp: 350 }, bag: [] });
    const hardy = new Game({ ...run, hero: { ...run.hero, base: { hp: 1000, recovery: 5 } } });
    expect(hardy.send('skip').hero.hp).toBe(400);
  });

  test('with a full bag loses nothing, and leaves ways on', () => {
    const game = afterWinning({ bag: fullBag() });
    const choice = { item: game.scene.choices[0].item.uid, equip: false };
    expect(game.refusal('take', choice)).toBe('bag-full');
    expect(game.send('take', { ...choice, equip: true }).view.worn).toHaveLength(1);
    expect(game.send('discard', { item: 'spare 0' }).send('take', choice).view.stage).toBe(2);
    expect(game.send('skip').view.bag).toHaveLength(16);
  });
});

describe('a shop', () => {
  const shop = atStage(5, { gold: 500, bag: [item('posca'), item('first-blood')] });
  const ware = shop.scene.stock[0].item;
  const purchase = { item: ware.uid, equip: false };

  test('stocks four pieces of gear and two consumables, and is left for the next stage', () => {
    const consumable = shop.scene.stock.map((entry) => entry.item.slot === 'consumable');
    expect(consumable).toEqual([false, false, false, false, true, true]);
    expect(shop.send('leave').view.stage).toBe(6);
  });

  test('sells each ware once', () => {
    const bought = shop.send('buy', purchase);
    expect([bought.hero.gold, bought.view.bag.at(-1).item]).toEqual([500 - ware.price, ware]);
    expect(bought.refusal('buy', purchase)).toBe('no-such-item');
  });

  test('checks gold and room in the bag', () => {
    expect(atStage(5, { gold: ware.price - 1 }).refusal('buy', purchase)).toBe('too-poor');
    const laden = atStage(5, { gold: ware.price, bag: fullBag() });
    expect(laden.refusal('buy', purchase)).toBe('bag-full');
    expect(laden.send('sell', { item: 'spare 0' }).refusal('buy', purchase)).toBeUndefined();
  });

  test('restocks for 15 gold, then 25', () => {
    const again = shop.send('restock');
    expect([again.hero.gold, again.send('restock').hero.gold]).toEqual([485, 460]);
    expect(again.scene.stock.map((entry) => entry.item.name)).not.toEqual(
      shop.scene.stock.map((entry) => entry.item.name),
    );
    expect(atStage(5, { gold: 14 }).refusal('restock')).toBe('too-poor');
  });

  test('pays 40% of the price, rounded down', () => {
    expect(shop.send('sell', { item: 'first-blood' }).hero.gold).toBe(500 + 56);
    expect(
      atStage(5, { bag: [{ ...item('posca'), price: 19 }] }).send('sell', { item: 'posca' }).hero.gold,
    ).toBe(7);
  });
});

test('a rest either heals half or hones one worn item, and then advances', () => {
  const game = atStage(8, {
    base: { hp: 100 },
    health: { hp: 10, of: 100 },
    equipment: { weapon: item('gladius') },
  });
  expect(game.send('rest').view).toMatchObject({ stage: 9, hero: { hp: 60, stats: { atk: 6 } } });
  expect(game.scene.honings[0].comparison.stats).toEqual({ atk: 2 });
  expect(game.send('hone', { item: 'gladius' }).view).toMatchObject({
    stage: 9,
    hero: { hp: 10, stats: { atk: 8 } },
  });
});

describe('the end of a run', () => {
  test('is a victory at stage 36, with endless play beyond', () => {
    const game = afterWinning({ stage: 36 });
    expect([game.scene.kind, COLOSSEUM.score(game.run).ending]).toEqual(['victory', 'champion']);
    const endless = game.send('fight-on').send('skip');
    expect(endless.view).toMatchObject({ stage: 37, scene: { kind: 'battle' } });
    expect(COLOSSEUM.score(endless.send('retire').run)).toMatchObject({
      ending: 'champion',
      summary: { stage: 37 },
    });
    expect(afterWinning({ stage: 48 }).scene.kind).toBe('reward');
  });

  test('keeps endless loot growing', () => {
    expect([41, 42, 49].map((stage) => afterWinning({ stage }).scene.choices[0].item.honed)).toEqual([
      0, 1, 2,
    ]);
  });

  test('keeps endless enemies growing faster than the loot, however deep it goes', () => {
    const { run } = atStage(37);
    const enemy = chooseEnemy(content, run);
    const leads = Array.from({ length: 12 }, (_, lap) => {
      const deep = { ...run, stage: 42 + 36 * lap };
      const weapons = seeds(200)
        .map((seed) => new Dealer(content, { ...deep, seed }, 'test').gear())
        .filter(({ slot, rarity }) => slot === 'weapon' && rarity === 'normal');
      const growth = weapons.map((gear) => gear.stats.atk / item(gear.template).stats.atk);
      const mean = growth.reduce((sum, its) => sum + its) / growth.length;
      return openBattle(content, deep, enemy).enemy.stats.hp / mean;
    });
    expect(leads).toEqual(leads.toSorted((a, b) => a - b));
  });

  test('names the cause of death, and allows nothing more', () => {
    const game = duel({ player: { hp: 2, statuses: { bleed: 3 } } }).bet('defend safe');
    expect(COLOSSEUM.score(game.run)).toMatchObject({
      ending: 'fallen',
      summary: { death: { enemy: { en: 'Trembling Recruit' }, cause: 'bleed' } },
    });
    expect(game.view.legal).toEqual([]);
  });

  test('can be the player’s own choice', () => {
    expect(COLOSSEUM.score(duel().run).ending).toBeNull();
    expect(COLOSSEUM.score(duel().send('retire').run).ending).toBe('retired');
  });
});
