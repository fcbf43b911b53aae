import { expect, test } from 'vitest';
import { dailySeed, isDailySeed, newSeed, readSeed } from '../../src/lib/solo/seeds.ts';

test.each([
  [' ab12 ', 'AB12'],
  ['ａｂ１２\u200b', 'AB12'],
  ['사자\u3000 굴'.normalize('NFD'), '사자 굴'],
  ['http://localhost/colosseum?character=warrior&seed=%EC%82%AC%EC%9E%90+1#top', '사자 1'],
  ['x'.repeat(100), 'X'.repeat(40)],
  ['  ', null],
])('%j is read as the seed %j', (typed, seed) => {
  expect(readSeed(typed)).toBe(seed);
});

test('a new seed and a daily seed can be typed back in', () => {
  for (const seed of [newSeed(), dailySeed()]) expect(readSeed(seed.toLowerCase())).toBe(seed);
});

test('the daily seed changes at midnight in Korea', () => {
  expect(dailySeed(Date.parse('2027-01-01T14:59:59Z'))).toBe('DAILY-2027-01-01');
  expect(dailySeed(Date.parse('2027-01-01T15:00:00Z'))).toBe('DAILY-2027-01-02');
  expect([isDailySeed(dailySeed()), isDailySeed(newSeed())]).toEqual([true, false]);
});
