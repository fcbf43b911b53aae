import { expect, test } from 'vitest';
import { takeTurn } from '../../../src/food-chain/bots/bot.ts';
import { shippedRuleset } from '../../../src/food-chain/design/shipped.ts';
import { standings } from '../../../src/food-chain/rules/victory.ts';
import { openTable, playUntil } from '../../../src/food-chain/table/index.ts';
import { RULEBOOK } from '../kit.ts';
import { Practice, ROUND_1, seeds } from './practice.ts';
import { share } from './turn.ts';

const playOut = (seed, ruleset, play) =>
  playUntil(openTable({ ruleset, seed, people: [], at: 0 }), 0, 0, play);
const allHard = (bot, senses, occasion) => takeTurn(bot, senses, occasion, 'hard');

test('each level wins more than the one below, in the same seats of the same deals', () => {
  const isTried = (seat) => seat % 4 === 0;
  const winRate = (difficulty) => {
    const play = (bot, senses, occasion) =>
      takeTurn(bot, senses, occasion, isTried(senses.view.me.seat) ? difficulty : 'normal');
    const results = seeds(40).flatMap((seed) => standings(playOut(seed, RULEBOOK, play).game));
    return share(results.filter(({ seat }) => isTried(seat)).map(({ won }) => won));
  };
  const [easy, normal, hard] = ['easy', 'normal', 'hard'].map(winRate);
  expect(hard).toBeGreaterThan(normal + 0.05);
  expect(normal).toBeGreaterThan(easy + 0.05);
});

test.each(['seats-5', 'seats-16', 'wild-13'])(
  'hard bots play %s to the end, the same way each time',
  (cast) => {
    const [once, again] = [1, 2].map(() => playOut('seed', shippedRuleset(cast), allHard));
    expect(once.game.phase.kind).toBe('over');
    expect(again).toEqual(once);
  },
);

test('hard allies come where a person calls them', () => {
  const came = seeds(8).flatMap((seed) => {
    const game = new Practice(seed, 'deer', { difficulty: 'hard' })
      .at(6)
      .says('저 사슴이에요 1라 강으로 모이자')
      .at(ROUND_1);
    return ['otter', 'rabbit', 'mallard'].map((ally) => game.player(game.seat(ally)).area === 'river');
  });
  expect(share(came)).toBeGreaterThan(0.8);
});
