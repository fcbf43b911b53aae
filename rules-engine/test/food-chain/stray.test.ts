import { expect, test } from 'vitest';
import { possibleRoles } from '../../src/food-chain/bots/index.ts';
import { dealt, joinedBy } from './kit.ts';

const WITH_GOAT = joinedBy('goat');
const away = (seed) => dealt({}, WITH_GOAT, seed).nextRound({ river: ['goat'] });
const strayOf = (game) => game.view('goat').me.abilities.stray;

test('a goat that must go home may choose any area that it can enter', () => {
  expect(away().toMove().view('goat').legal.move).toEqual(['river', 'field', 'forest']);
});

test('the stray is spent as the round opens with it away, and the usual rule then applies again', () => {
  const game = away().nextRound({ forest: ['goat'] });
  expect(strayOf(game)).toEqual({ left: 0, spentIn: [2] });
  expect(game.toMove().move('goat', 'river').refusal).toBe('must-go-home');
});

test('leaving home costs nothing, and nor does a stray that is taken back', () => {
  expect(strayOf(away()).left).toBe(1);
  expect(strayOf(away().toMove().move('goat', 'forest').move('goat', 'field').wait()).left).toBe(1);
});

test('with a goat in the cast, two rounds in one area no longer prove a home there', () => {
  const game = away().nextRound({ river: ['goat'] });
  expect(possibleRoles(game.view('otter'))[game.seat('plover') - 1]).toEqual(['crocodile', 'goat', 'plover']);
});

test('a bot strays rather than go home to the lion', () => {
  const strays = ['a', 'b', 'c', 'd', 'e', 'f'].filter((seed) => {
    const game = away(seed).attack('lion', 'deer').toMove().play('goat', 0).wait();
    return strayOf(game).left === 0;
  });
  expect(strays.length).toBeGreaterThan(3);
});
