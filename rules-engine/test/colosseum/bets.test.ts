import { describe, expect, test } from 'vitest';
import { duel, item, shareOf } from './kit.ts';

describe.each([
  ['safe', 100, 10, 10],
  ['normal', 80, 20, 20],
  ['risky', 40, 40, 30],
])('with 20 attack and 10 defence, a %s bet', (risk, chance, damage, armor) => {
  test(`deals ${damage} or gives ${armor} armour, as its button says`, () => {
    expect(duel().button(`attack ${risk}`)).toMatchObject({ chance, amount: damage });
    expect(duel().bet(`attack ${risk}`).battle.enemy.hp).toBe(1000 - damage);
    expect(duel().button(`defend ${risk}`)).toMatchObject({ chance, amount: armor });
    expect(duel().bet(`defend ${risk}`).saw({ type: 'armor' }).amount).toBe(armor);
  });

  test(`succeeds ${chance}% of the time`, () => {
    const won = shareOf(duel().sample(`attack ${risk}`), (game) => game.saw({ side: 'player', won: true }));
    expect(won).toBeCloseTo(chance / 100, 1);
  });
});

test('a failed bet does nothing, and the enemy still acts', () => {
  const game = duel().bet('attack risky', (its) => its.saw({ won: false }));
  expect([game.battle.enemy.hp, game.battle.player.hp]).toEqual([1000, 990]);
});

test('luck is added to every chance, up to certainty', () => {
  const chances = (luck) => duel({ player: { luck } }).battle.bets.map((bet) => bet.chance);
  expect(chances(15)).toEqual([100, 95, 55, 100, 95, 55]);
  expect(chances(30)).toEqual([100, 100, 70, 100, 100, 70]);
});

test('a dodge negates the blow and its ailments, and is part of the shown odds', () => {
  const game = duel({ player: { onHit: ['bleed'] }, enemy: { dodge: 25 } });
  const tries = game.sample('attack normal');
  expect(game.button('attack normal').chance).toBe(60);
  expect(shareOf(tries, (its) => its.saw({ type: 'damage', side: 'enemy' }))).toBeCloseTo(0.6, 1);
  for (const dodged of tries.filter((its) => its.saw({ type: 'dodge' }))) {
    expect(dodged.battle.enemy).toMatchObject({ hp: 1000, statuses: {} });
  }
});

test('a blow that lands deals at least 1', () => {
  expect(duel({ player: { atk: 1 } }).bet('attack safe').battle.enemy.hp).toBe(999);
});

describe('armour', () => {
  test('absorbs damage before HP', () => {
    const game = duel({ enemy: { armor: 14 } });
    expect(game.button('attack normal')).toMatchObject({ amount: 20, wound: 6 });
    expect(game.bet('attack normal').battle.enemy).toMatchObject({ hp: 994, armor: 0 });
  });

  test('is halved, rounding down, when its owner’s turn starts', () => {
    const game = duel({ player: { def: 15 }, enemy: { armor: 9 }, habit: ['defend safe'] }).bet(
      'defend safe',
    );
    expect([game.battle.player.armor, game.battle.enemy.armor]).toEqual([7, 4 + 10]);
  });

  test('and statuses are gone by the next battle', () => {
    const won = duel({ player: { armor: 50, statuses: { bleed: 3 } }, enemy: { hp: 1 } }).bet('attack safe');
    const { armor, statuses } = won.send('skip').battle.player;
    expect({ armor, statuses }).toEqual({ armor: 0, statuses: {} });
  });
});

describe('the enemy’s intent', () => {
  test('is shown before the player acts, and then carried out', () => {
    const game = duel({ habit: ['attack risky', 'defend normal'] });
    expect(game.battle.intent).toMatchObject({ action: 'attack', risk: 'risky', chance: 40, amount: 40 });
    expect(game.button('defend normal').incoming).toBe(20);
    const next = game.bet('defend normal');
    expect(next.battle.player.hp).toBe(980);
    expect(next.battle.intent).toMatchObject({ action: 'defend', risk: 'normal', amount: 20 });
    expect(next.bet('defend safe').battle.intent.risk).toBe('risky');
  });

  test('equals the damage dealt when the enemy is weakened', () => {
    const game = duel({ enemy: { atk: 23, statuses: { disarmed: 1 } }, habit: ['attack risky'] });
    expect(game.battle.intent.amount).toBe(34);
    expect(game.bet('attack safe').battle.player.hp).toBe(1000 - 34);
  });

  test('follows the second habit, from its start, once the enemy is at half HP', () => {
    const game = duel({ enemy: { hp: 520 }, wounded: ['defend risky', 'attack risky'] }).bet('attack safe');
    expect(game.battle.intent.risk).toBe('safe');
    const wounded = game.bet('attack safe');
    expect(wounded.saw({ type: 'wounded' })).toBeDefined();
    expect(wounded.battle.intent).toMatchObject({ action: 'defend', risk: 'risky' });
    expect(wounded.bet('attack safe').battle.intent).toMatchObject({ action: 'attack', risk: 'risky' });
  });

  test('grows by a tenth for every turn after the twelfth', () => {
    const shown = (turn) => duel({ turn, habit: ['attack normal'] }).battle;
    expect([12, 13, 22].map((turn) => shown(turn).intent.amount)).toEqual([20, 22, 40]);
    expect([shown(12).turnsOfPatience, shown(13).rage]).toEqual([1, 10]);
  });
});

describe('risk has rewards of its own', () => {
  test('the crowd pays for a risky attack that lands', () => {
    const game = duel({ enemy: { hp: 80 } })
      .bet('attack risky')
      .bet('attack risky');
    expect(game.scene.tips).toBe(6);
    expect(game.hero.gold).toBe(game.scene.gold + 6);
  });

  test('a risky defence strikes back, but only at an attack', () => {
    expect(duel().button('defend risky').counter).toBe(20);
    expect(duel().bet('defend risky').battle.enemy.hp).toBe(980);
    expect(duel().bet('defend risky', (its) => its.saw({ won: false })).battle.enemy.hp).toBe(1000);
    expect(
      duel({ habit: ['defend safe'] })
        .bet('defend risky')
        .saw({ type: 'counter' }),
    ).toBeUndefined();
  });
});

describe('the characters’ perks', () => {
  test('riposte answers only a blow that was wholly blocked', () => {
    const game = duel({ player: { riposte: 50 }, habit: ['attack normal'] });
    expect(game.bet('defend normal').battle.enemy.hp).toBe(990);
    expect(game.bet('defend safe').battle.enemy.hp).toBe(1000);
  });

  test('a riposte is shown apart from the counter, which answers a miss too', () => {
    const game = duel({ player: { riposte: 50 }, enemy: { armor: 12 }, habit: ['attack normal'] });
    expect(game.button('defend risky')).toMatchObject({ counter: 14, riposte: 10 });
    expect(game.bet('defend risky').battle.enemy.hp).toBe(1000 - 24);
    const missed = game.bet(
      'defend risky',
      (its) => its.saw({ side: 'enemy', won: false }) && its.saw({ won: true }),
    );
    expect(missed.battle.enemy.hp).toBe(1000 - 14);
    expect(game.button('defend normal')).toMatchObject({ counter: 0, riposte: 4 });
  });

  test('armour that is left over ripostes after an attack or a lost bet, as shown', () => {
    const game = duel({ player: { riposte: 50, armor: 10 }, enemy: { armor: 14 } });
    expect([game.button('attack safe').riposte, game.battle.ifLost.riposte]).toEqual([8, 3]);
    expect(game.bet('attack safe').battle.enemy.hp).toBe(1000 - 8);
    expect(game.bet('attack risky', (its) => its.saw({ won: false })).battle.enemy.hp).toBe(1000 - 3);
  });

  test('cunning multiplies the chance of an ailment', () => {
    expect(duel({ player: { cunning: 100 } }).button('attack normal').onHitChance).toBe(40);
  });

  test('grit adds up over lost bets, until one is won', () => {
    const lose = (game) => game.bet('attack risky', (its) => its.saw({ won: false }));
    const game = lose(lose(duel({ player: { grit: 10 } })));
    expect(game.button('defend risky').chance).toBe(60);
    expect(game.bet('attack safe').button('defend risky').chance).toBe(40);
  });
});

describe('whoever falls first loses, so nobody wins and dies at once', () => {
  test('a killing blow wins, though the player would have bled to death next', () => {
    const game = duel({ player: { hp: 1, statuses: { bleed: 3 } }, enemy: { hp: 1 } }).bet('attack safe');
    expect([game.scene.kind, game.hero.hp]).toEqual(['reward', 1]);
  });

  test('an enemy that bleeds to death does not attack', () => {
    const game = duel({ player: { hp: 1 }, enemy: { hp: 2, atk: 99, statuses: { bleed: 1 } } });
    expect(game.bet('defend safe').scene.kind).toBe('reward');
  });

  test('a dead player does not strike back', () => {
    const game = duel({ player: { hp: 1 }, enemy: { hp: 1, atk: 99 } }).bet('defend risky');
    expect(game.scene).toMatchObject({ kind: 'over', death: { cause: 'safe' } });
  });
});

describe('a consumable', () => {
  const bag = ['posca', 'wrestlers-oil', 'wolf-wine', 'honey-bandage', 'sand-pouch'].map((id) => item(id));
  const game = duel({ player: { hp: 500, statuses: { bleed: 2 } }, bag });
  const using = (id) => game.send('use', { item: id }).battle;

  test('heals, armours, strengthens, cures or afflicts', () => {
    expect(using('posca').player.hp).toBe(750);
    expect(using('wrestlers-oil').player.armor).toBe(250);
    expect(using('wolf-wine').player.statuses.attackUp).toBe(3);
    expect(using('honey-bandage').player.statuses).toEqual({});
    expect(using('sand-pouch').intent.hindrance).toBe('stun');
  });

  test('is used up, costs no turn, and allows no second that turn', () => {
    const used = game.send('use', { item: 'posca' });
    expect([used.view.bag.length, used.battle.turn]).toEqual([4, 1]);
    expect(used.refusal('use', { item: 'wolf-wine' })).toBe('one-consumable-a-turn');
    expect(used.bet('attack safe').refusal('use', { item: 'wolf-wine' })).toBeUndefined();
  });

  test('is not wasted where it would do nothing', () => {
    expect(duel({ bag }).refusal('use', { item: 'posca' })).toBe('no-effect');
    const stunned = duel({ bag, enemy: { statuses: { stun: 1 } } });
    expect(stunned.refusal('use', { item: 'sand-pouch' })).toBe('no-effect');
  });
});
