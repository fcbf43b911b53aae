import { describe, expect, test } from 'vitest';
import { Dealer } from '../../src/colosseum/loot.ts';
import { RARITIES, STATS } from '../../src/colosseum/vocabulary.ts';
import { afterWinning, atStage, content, duel, fullBag, item, seeds, shareOf } from './kit.ts';

const { run } = atStage(1);
const drops = (stage) =>
  seeds(2000).map((seed) => new Dealer(content, { ...run, seed, stage }, 'test').gear());
const templateOf = (gear) => content.gear.find(({ id }) => id === gear.template);

describe('loot', () => {
  const late = drops(30);
  const ofRarity = (rarity) => late.filter((gear) => gear.rarity === rarity);

  test.each([
    [3, 1, [60, 28, 10, 2, 0]],
    [18, 2, [45, 32, 17, 5, 1]],
    [30, 3, [30, 35, 24, 8, 3]],
  ])('at stage %i is all the gear of tier %i, with rarities weighted %j', (stage, tier, weights) => {
    const dropped = drops(stage);
    const ids = content.gear.filter((gear) => gear.tier === tier).map(({ id }) => id);
    expect(new Set(dropped.map(({ template }) => template))).toEqual(new Set(ids));
    for (const [index, rarity] of RARITIES.entries()) {
      expect(
        Math.abs(100 * shareOf(dropped, (gear) => gear.rarity === rarity) - weights[index]),
      ).toBeLessThan(3);
    }
  });

  test('that is normal has a prefix two times in five, which moves its stats by up to 15%', () => {
    expect(shareOf(ofRarity('normal'), (gear) => gear.name.en !== templateOf(gear).name.en)).toBeCloseTo(
      0.4,
      1,
    );
    const ratios = ofRarity('normal')
      .filter(({ slot }) => slot === 'armor')
      .map((gear) => gear.stats.hp / templateOf(gear).stats.hp);
    expect(Math.min(...ratios)).toBeCloseTo(0.85, 1.5);
    expect(Math.max(...ratios)).toBeCloseTo(1.15, 1.5);
  });

  test('that has a prefix is always better or worse for it, however small', () => {
    const sum = ({ stats }) => Object.values(stats).reduce((total, value) => total + value);
    for (const gear of [...drops(3), ...drops(18), ...late].filter(({ rarity }) => rarity === 'normal')) {
      const template = templateOf(gear);
      const prefix = content.prefixes.normal.find(
        ({ name }) => gear.name.en === `${name.en} ${template.name.en}`,
      );
      expect(Math.sign(sum(gear) - sum(template))).toBe(Math.sign((prefix?.scale ?? 100) - 100));
    }
  });

  test('that is magic has a prefix and one or two bonuses', () => {
    for (const gear of ofRarity('magic')) {
      const { name, stats } = templateOf(gear);
      expect(content.prefixes.magic.map((prefix) => `${prefix.name.ko} ${name.ko}`)).toContain(gear.name.ko);
      expect([1, 2]).toContain(STATS.filter((stat) => (gear.stats[stat] ?? 0) > (stats[stat] ?? 0)).length);
    }
  });

  test('that is rare has a name of its own and at least two better stats', () => {
    for (const gear of ofRarity('rare')) {
      const { name, stats } = templateOf(gear);
      expect([gear.kind, gear.name.en.endsWith(name.en)]).toEqual([name, false]);
      expect(STATS.filter((stat) => (gear.stats[stat] ?? 0) > (stats[stat] ?? 0)).length).toBeGreaterThan(1);
    }
  });

  test('that is legendary or unique keeps its template', () => {
    for (const gear of [...ofRarity('legendary'), ...ofRarity('unique')]) {
      expect([gear.name, gear.stats]).toEqual([templateOf(gear).name, templateOf(gear).stats]);
    }
  });

  test('that is unique turns up once a run', () => {
    let shop = atStage(30, { gold: 1e9 });
    const uniques = Array.from({ length: 150 }, () => (shop = shop.send('restock')).scene.stock)
      .flat()
      .flatMap(({ item }) => (item.rarity === 'unique' ? item.template : []));
    expect(uniques.toSorted()).toEqual(['aegis', 'fortunas-dice', 'spear-of-mars']);
  });

  test('from an elite is rare or better', () => {
    const offers = seeds(40).flatMap((seed) => afterWinning({ stage: 12, seed }).scene.choices);
    expect(new Set(offers.map((offer) => offer.item.rarity))).toEqual(new Set(['rare', 'legendary']));
  });
});

describe('equipment', () => {
  const charm = (uid, stats) => ({ ...item('boar-tusk', uid), stats });
  const resting = (bag, hp = 40) =>
    atStage(8, { base: { hp: 80, atk: 1 }, equipment: {}, health: { hp, of: 80 }, bag });

  test('adds its stats, as the comparison said it would, and swaps with the bag', () => {
    const stats = { atk: 2, hp: 3, def: 4, dodge: 5, luck: 6 };
    const game = resting([charm('old', { atk: 5 }), charm('new', stats)]).send('equip', { item: 'old' });
    expect(game.view.bag[0].comparison.stats).toEqual({ ...stats, atk: -3 });
    const swapped = game.send('equip', { item: 'new' });
    expect(swapped.hero.stats).toMatchObject({ ...stats, atk: 3, hp: 83 });
    expect(swapped.view.bag.map((entry) => entry.item.uid)).toEqual(['old']);
  });

  test('gives at most 15 luck and 35% dodge', () => {
    const game = resting([charm('loaded', { luck: 60, dodge: 100 })]).send('equip', { item: 'loaded' });
    expect(game.hero.stats).toMatchObject({ luck: 15, dodge: 35 });
  });

  test('keeps the share of HP when it goes on and comes off', () => {
    const worn = resting([charm('big', { hp: 120 })]).send('equip', { item: 'big' });
    expect([worn.hero.hp, worn.send('unequip', { item: 'big' }).hero.hp]).toEqual([100, 40]);
  });

  test.each([1, 40, 79])('can neither heal nor drain %i HP by being swapped again and again', (hp) => {
    let game = resting([charm('one', { hp: 1 }), charm('two', { hp: 2 })], hp);
    for (let cycle = 0; cycle < 30; cycle++) {
      game = game
        .send('equip', { item: 'one' })
        .send('equip', { item: 'two' })
        .send('unequip', { item: 'two' });
    }
    expect(game.hero.hp).toBe(hp);
  });

  test('that is taken off does not magnify a heal', () => {
    const game = resting([charm('big', { hp: 120 }), item('posca')]);
    const [wear, drink] = [
      (its) => its.send('equip', { item: 'big' }),
      (its) => its.send('use', { item: 'posca' }),
    ];
    expect([wear(drink(game)).hero.hp, drink(wear(game)).hero.hp]).toEqual([150, 150]);
  });

  test('stays on when the bag of 16 is full, but can still be swapped', () => {
    const game = atStage(8, { bag: fullBag() });
    expect(game.refusal('unequip', { item: game.hero.equipment.weapon.uid })).toBe('bag-full');
    expect(game.send('equip', { item: 'spare 3' }).view.bag).toHaveLength(16);
  });

  test('cannot be changed in a battle', () => {
    expect(duel({ bag: [item('gladius')] }).refusal('equip', { item: 'gladius' })).toBe('not-now');
  });

  test('is not a consumable, and a consumable for battles waits for one', () => {
    const game = resting([item('gladius'), item('wolf-wine')]);
    expect(game.refusal('use', { item: 'gladius' })).toBe('wrong-item');
    expect(game.refusal('equip', { item: 'wolf-wine' })).toBe('wrong-item');
    expect(game.refusal('use', { item: 'wolf-wine' })).toBe('battle-only');
  });
});
