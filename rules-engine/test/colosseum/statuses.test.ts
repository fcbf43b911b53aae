import { describe, expect, test } from 'vitest';
import { apply, viewBattle } from '../../src/colosseum/index.ts';
import { content, duel, item, shareOf, tuning } from './kit.ts';

/** What `read` finds after each of several safe attacks. */
function overTurns(game, turns, read) {
  return Array.from({ length: turns }, () => read((game = game.bet('attack safe'))));
}

const once = (move) => [move, ...Array(9).fill('defend safe')];
const dealt = ({ events }) => events.find(({ type }) => type === 'damage');
const strength = (game) => game.button('attack normal').amount;

describe('stun', () => {
  test('takes the enemy’s turn', () => {
    expect(duel({ enemy: { statuses: { stun: 1 } } }).bet('attack safe').battle.player.hp).toBe(1000);
  });

  test('makes the player pass without being asked', () => {
    const game = duel({ habit: once('attack safe stun') }).bet('attack safe');
    expect(game.saw({ type: 'pass', side: 'player' })).toBeDefined();
    expect(game.battle).toMatchObject({ turn: 3, enemy: { hp: 990 } });
  });

  test('takes the player’s riposte too', () => {
    const game = duel({ player: { riposte: 50, armor: 400 }, enemy: { onHit: ['stun'], cunning: 900 } });
    const { events } = game.bet('defend safe');
    const course = events
      .map(({ type }) => type)
      .filter((type) => ['counter', 'status', 'pass'].includes(type));
    expect(course).toEqual(['counter', 'status', 'pass']);
  });

  test('is shown as a threat, and immunity as a defence, only in the turns when they hold', () => {
    const game = duel({ enemy: { onHit: ['stun'] }, habit: ['attack safe stun'] });
    const shown = overTurns(game, 2, ({ battle: { intent, player } }) => [
      intent.status,
      intent.onHit,
      player.immunities,
    ]);
    expect(shown).toEqual([
      [undefined, [], { stun: 1 }],
      ['stun', ['stun'], {}],
    ]);
  });

  test('leaves two turns of immunity, so it never locks', () => {
    const turns = overTurns(duel({ habit: ['attack safe stun'] }), 5, (game) => game.battle.turn);
    expect(turns).toEqual([3, 4, 6, 7, 9]);
  });
});

test('vulnerable adds half to the next two blows', () => {
  const game = duel({ habit: ['attack safe vulnerable', 'attack safe', 'attack safe', 'attack safe'] });
  const taken = overTurns(game, 4, (its) => its.saw({ type: 'damage', side: 'player' }).amount);
  expect(taken).toEqual([10, 15, 15, 10]);
  const thrown = duel({ bag: [item('pitch-pot')] }).send('use', { item: 'pitch-pot' });
  expect(overTurns(thrown, 3, (its) => dealt(its).amount)).toEqual([15, 15, 10]);
});

test.each([
  [1, 2],
  [13, 4],
  [26, 6],
])('at stage %i, bleed takes %i through armour at the start of three turns', (stage, amount) => {
  const game = duel({ stage, habit: once('attack safe bleed') });
  const lost = overTurns(game, 4, (its) => its.saw({ cause: 'bleed' })?.amount);
  expect(lost).toEqual([amount, amount, amount, undefined]);
  const armored = duel({ stage, player: { armor: 500, statuses: { bleed: 3 } } }).bet('defend safe');
  expect(armored.battle.player.hp).toBe(1000 - amount);
});

test('the player is shown only the bleeding that is still to come, in mid-turn too', () => {
  const game = duel({ habit: once('attack safe bleed') });
  expect(overTurns(game, 4, (its) => its.battle.player.statuses.bleed)).toEqual([2, 1, undefined, undefined]);
  const { run } = duel({ player: { statuses: { bleed: 2 } } });
  const { beats } = apply(content, run, { type: 'bet', action: 'defend', risk: 'safe' }).value;
  const shown = beats.map(
    ({ battle, bleedIsDue }) => viewBattle(tuning, battle, bleedIsDue).player.statuses.bleed,
  );
  expect(shown).toEqual(beats.map(({ event }) => (event.cause === 'bleed' ? undefined : 1)));
});

describe('the warning of death', () => {
  const facing = (player, move = 'attack safe') => duel({ player, habit: [move] }).battle;

  test('counts the bleeding that follows the blow', () => {
    expect(facing({ hp: 12, statuses: { bleed: 2 } }).intent.lethal).toBe(true);
    expect(facing({ hp: 13, statuses: { bleed: 2 } }).intent.lethal).toBe(false);
    expect(facing({ hp: 12, statuses: { bleed: 1 } }).intent.lethal).toBe(false);
    expect(facing({ hp: 12 }, 'attack safe bleed').intent.lethal).toBe(true);
    expect(facing({ hp: 2, armor: 10 }, 'attack safe bleed').intent.lethal).toBe(false);
  });

  test('is given when bleeding alone will kill', () => {
    expect(facing({ hp: 2, statuses: { bleed: 2 } }, 'defend safe').bleedsOut).toBe(true);
    expect(facing({ hp: 3, statuses: { bleed: 2 } }, 'defend safe').bleedsOut).toBe(false);
    expect(facing({ hp: 2, statuses: { bleed: 1 } }, 'defend safe').bleedsOut).toBe(false);
  });

  test('is not given when the enemy will bleed to death first', () => {
    const dying = (hp) =>
      duel({ player: { hp: 2, statuses: { bleed: 2 } }, enemy: { hp, statuses: { bleed: 1 } } });
    expect([dying(2).battle.threat, dying(3).battle.threat]).toEqual([
      'enemy-bleeds-out',
      'player-bleeds-out',
    ]);
    expect(dying(2).button('defend risky')).toMatchObject({ incoming: 0, counter: 0 });
    expect(dying(2).bet('defend safe').scene.kind).toBe('reward');
  });

  test.each([
    ['its move', { habit: ['attack normal stun', 'attack risky'] }],
    ['its weapon', { habit: ['attack normal', 'attack risky'], enemy: { onHit: ['stun'] } }],
    [
      'its second habit',
      { habit: ['attack normal stun', 'defend safe'], wounded: ['attack risky'], enemy: { hp: 501 } },
    ],
  ])('is given when the enemy can stun by %s and kill with the next blow', (_, enemy) => {
    const threats = [60, 61].map((hp) => duel({ player: { hp }, ...enemy }).battle.threat);
    expect(threats).toEqual(['lethal-by-stun', 'wound']);
    expect(
      duel({ player: { hp: 60 }, ...enemy })
        .bet('attack safe', (game) => game.scene.kind === 'over')
        .saw({ type: 'pass' }),
    ).toBeDefined();
  });

  test('is not given for a stun that a harmless move follows', () => {
    expect(duel({ player: { hp: 21 }, habit: ['attack normal stun', 'defend safe'] }).battle.threat).toBe(
      'wound',
    );
  });

  test('counts the enemy’s bleeding too', () => {
    const game = duel({ enemy: { hp: 12, statuses: { bleed: 1 } } });
    expect([game.button('attack safe').lethal, game.bet('attack safe').scene.kind]).toEqual([true, 'reward']);
  });
});

describe('forbidden defence', () => {
  test('lasts two turns, and never comes twice in a row', () => {
    const game = duel({ habit: ['attack safe defenseForbidden'] });
    const refusals = overTurns(game, 4, (its) => its.refusal('bet', { action: 'defend', risk: 'safe' }));
    expect(refusals).toEqual(['defense-forbidden', 'defense-forbidden', undefined, 'defense-forbidden']);
  });

  test('costs an enemy the defence that it had shown, and does not turn it into an attack', () => {
    const game = duel({ player: { onHit: ['defenseForbidden'], cunning: 900 }, habit: ['defend safe'] });
    expect(game.bet('attack safe').battle).toMatchObject({ enemy: { armor: 0 }, player: { hp: 1000 } });
  });
});

test('disarmed takes a quarter off two attacks', () => {
  expect(overTurns(duel({ habit: once('attack safe disarmed') }), 3, strength)).toEqual([15, 15, 20]);
});

test('attack up adds three tenths to three attacks', () => {
  const game = duel({ bag: [item('wolf-wine')] }).send('use', { item: 'wolf-wine' });
  expect(overTurns(game, 4, (its) => dealt(its).amount)).toEqual([13, 13, 13, 10]);
  expect(
    duel({ habit: ['defend safe attackUp', 'attack normal'] }).bet('attack safe').battle.intent.amount,
  ).toBe(26);
});

test('a status that is applied again is refreshed, not stacked', () => {
  const left = overTurns(
    duel({ habit: ['attack safe bleed'] }),
    3,
    (game) => game.run.scene.battle.player.statuses.bleed,
  );
  expect(left).toEqual([3, 3, 3]);
});

test('an enemy’s signature ailment needs to draw blood', () => {
  expect(duel({ habit: ['attack safe bleed'] }).bet('defend safe').battle.player.statuses).toEqual({});
});

test.each([
  ['safe', 0.1],
  ['normal', 0.2],
  ['risky', 0.4],
])('gear afflicts the target of a landed %s attack with chance %d', (risk, chance) => {
  const tries = duel({ player: { onHit: ['bleed'] } }).sample(`attack ${risk}`);
  const afflicted = (game) => game.saw({ type: 'status', side: 'enemy' });
  expect(
    shareOf(
      tries.filter((game) => !game.saw({ won: false })),
      afflicted,
    ),
  ).toBeCloseTo(chance, 1);
  expect(tries.filter((game) => game.saw({ won: false }) && afflicted(game))).toEqual([]);
});
