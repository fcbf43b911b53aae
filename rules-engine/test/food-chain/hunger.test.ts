import { expect, test } from 'vitest';
import { inRound } from './kit.ts';

test('the lion starves after one round, crocodile and eagle after two, the hyena after three', () => {
  const deaths = inRound()
    .until('blame')
    .game.players.filter(({ death }) => death);
  const rounds = Object.fromEntries(deaths.map(({ role, death }) => [role, death.round]));
  expect(rounds).toEqual({ lion: 1, crocodile: 2, eagle: 2, hyena: 3 });
});

test('a meal resets hunger, and hunger is checked after the last round too', () => {
  const game = inRound().nextRound().attack('eagle', 'crow').nextRound();
  expect(game.view('eagle').me.hunger).toBe(0);
  expect(game.nextRound().dead()).not.toContain('eagle');
  expect(game.until('blame').dead()).toContain('eagle');
});

test('meals are not banked', () => {
  const game = inRound().attack('deer', 'lion').attack('lion', 'hyena');
  expect(game.nextRound().wait().dead()).toContain('lion');
});

test('under the total rule a meal adds nothing and resets nothing', () => {
  const game = inRound({}, { hungerRule: 'total' }).nextRound().attack('eagle', 'crow').nextRound();
  expect(game.view('eagle').me.hunger).toBe(1);
  expect(game.wait().dead()).toContain('eagle');
});

test('the starved are announced to everyone, in seat order', () => {
  const game = inRound().nextRound().wait();
  const starved = game.events('rat', 'died').filter(({ round }) => round === 2);
  expect(starved.map(({ seat }) => seat)).toEqual(
    [game.seat('crocodile'), game.seat('eagle')].sort((a, b) => a - b),
  );
});

test('the dead and those that cannot starve never get hungry', () => {
  const game = inRound().attack('lion', 'hyena').until('blame');
  expect(['hyena', 'rat'].map((animal) => game.view(animal).me.hunger)).toEqual([0, 0]);
});

test('a death by hunger is announced as coming after the round', () => {
  expect(inRound().wait().events('rat', 'died')).toMatchObject([{ afterRound: true }]);
});
