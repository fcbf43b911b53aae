import { expect, test } from 'vitest';
import { openStream, Random } from '../../src/core/index.ts';

const draw = (random, count) => Array.from({ length: count }, () => random.int(0, 999));
const fresh = (seed = 'seed', name = 'name') => new Random(openStream(seed, name));

test('a stream saved as JSON carries on where it stopped', () => {
  const first = fresh();
  const head = draw(first, 3);
  const resumed = new Random(JSON.parse(JSON.stringify(first.stream)));
  expect([...head, ...draw(resumed, 3)]).toEqual(draw(fresh(), 6));
});

test('a seed and a name cannot be confused with another split of the same letters', () => {
  expect(draw(fresh('ab', 'c'), 6)).not.toEqual(draw(fresh('a', 'bc'), 6));
});

test('every order of a shuffle is about as likely', () => {
  const random = fresh();
  const orders = Object.groupBy(Array.from({ length: 6000 }), () => random.shuffle([1, 2, 3]).join(''));
  expect(Object.keys(orders)).toHaveLength(6);
  for (const draws of Object.values(orders)) expect(Math.abs(draws.length - 1000)).toBeLessThan(100);
});

test('a weighted draw follows the weights and never takes a weightless item', () => {
  const random = fresh();
  const drawn = Object.groupBy(Array.from({ length: 4000 }), () => random.weighted([0, 1, 3], (n) => n));
  expect(drawn[0]).toBeUndefined();
  expect(Math.abs(drawn[3].length - 3000)).toBeLessThan(100);
});
