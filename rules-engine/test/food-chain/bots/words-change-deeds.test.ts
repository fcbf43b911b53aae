import { expect, test } from 'vitest';
import { Practice, ROUND_1, seeds } from './practice.ts';
import { share } from './turn.ts';

// Each test plays the same deals twice: with a line, and without it.
const DEALS = seeds(24);
const ALLIES = ['otter', 'rabbit', 'mallard'];

const rate = (happens, deals = DEALS) => share(deals.map(happens));
const gathered = (game) => ALLIES.every((ally) => game.view.company.includes(game.seat(ally)));
const goTo = (game, area) => game.at(61).does({ type: 'move', area }).at(ROUND_1);
const wasAttacked = (game) => game.view.events.some(({ type, target }) => type === 'attack' && target === 1);

test('a deer who calls the alliance first gathers it more often', () => {
  const gathers = (line) =>
    rate((seed) => {
      const game = new Practice(seed, 'deer').at(6);
      return gathered(goTo(line ? game.says(line) : game, 'field'));
    });
  expect(gathers('저 사슴이에요 1라 들로 모이자')).toBeGreaterThan(0.8);
  expect(gathers(null)).toBeLessThan(0.5);
});

test('a proven liar is no longer followed', () => {
  const gathers = (...lines) =>
    rate((seed) => {
      const game = new Practice(seed, 'deer', { language: 'en' });
      lines.forEach((line, index) => game.at(2 + index).says(line));
      return gathered(goTo(game.at(6).says("let's meet at the river"), 'river'));
    });
  expect(gathers()).toBeGreaterThan(0.7);
  expect(gathers("I'm the lion", "I'm the snake")).toBeLessThan(0.45);
});

test('a believable snake claim is attacked less', () => {
  // One player is attacked in few deals, so it takes more of them to tell.
  const attacks = (line) =>
    rate((seed) => {
      const game = new Practice(seed, 'rat').at(6);
      return wasAttacked((line ? game.says(line) : game).at(130));
    }, seeds(100));
  expect(attacks('나 뱀이니까 건들면 죽는다')).toBeLessThan(attacks(null) / 2);
});

test('the lion comes to a supposed rat who offers it a meal', () => {
  const comes = (isLured) =>
    rate((seed) => {
      const game = new Practice(seed, 'snake').at(12);
      if (isLured) game.says(`/귓 ${game.seat('lion')} 나 쥐야 강으로 와`);
      return game.at(ROUND_1).player(game.seat('lion')).area === 'river';
    });
  expect(comes(true)).toBeGreaterThan(comes(false) + 0.3);
});

test('the table does not gang up on the first to speak', () => {
  const peeks = DEALS.map((seed) => {
    const { table } = new Practice(seed, 'deer').at(3).says('저 사슴이에요').at(60);
    return table.game.players.filter((player) => player.peeks.some(({ target }) => target === 1)).length;
  });
  // By chance alone, about 1.1 of the twelve would.
  expect(peeks.reduce((sum, count) => sum + count) / peeks.length).toBeLessThan(2);
  expect(Math.max(...peeks)).toBeLessThanOrEqual(4);
});

test('bots keep their promises to be somewhere', () => {
  const kept = DEALS.flatMap((seed) => {
    const game = new Practice(seed, 'snake').at(ROUND_1);
    const promises = game.read.flatMap(({ seat, channel, signals }) =>
      channel === 'meeting' ? signals.filter(({ area }) => area).map(({ area }) => [seat, area]) : [],
    );
    return [...new Map(promises)].map(([seat, area]) => game.player(seat).area === area);
  });
  expect(share(kept)).toBeGreaterThan(0.9);
});

test('a bluff fools easy bots more often than hard ones', () => {
  const attacked = (difficulty) =>
    rate((seed) => wasAttacked(new Practice(seed, 'rabbit', { difficulty }).at(6).says('나 뱀이야').at(130)));
  expect(attacked('easy')).toBeLessThan(attacked('hard'));
});
