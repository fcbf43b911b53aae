import { expect, test } from 'vitest';
import { rating } from '../simulate/rating.ts';

test('the rating’s simulation reports each deal, and a lucky bot wins more', () => {
  const { json, text } = rating.run({ games: 20, seed: '1', options: {}, onProgress: () => undefined });
  const easyWins = (deal) => json.careers.find((drawn) => drawn.deal === deal).meanWinRate.easy;
  expect(easyWins('easy-lucky')).toBeGreaterThan(easyWins('hard-lucky'));
  expect(text).toMatch(/^fair +50 +\d+ \(/m);
  expect(text).not.toContain('NaN');
});
