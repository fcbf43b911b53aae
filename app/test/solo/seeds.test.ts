import { expect, test } from 'vitest';
import { readRunLink, runAddress } from '../../src/lib/solo/run-link.ts';
import { dailySeed, isDailySeed, newSeed, readSeed } from '../../src/lib/solo/seeds.ts';

test.each([
  [' ab12 ', 'AB12'],
  ['ａｂ１２\u200b', 'AB12'],
  ['사자\u3000 굴'.normalize('NFD'), '사자 굴'],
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

const HUNTRESS = { ruleset: 'colosseum', seed: 'AB12', fighter: 'huntress' };
const LONG = { ruleset: 'directorate', seed: '사자 1.', campaign: 'long' };

test.each([
  [
    'http://localhost/colosseum?character=warrior&seed=%EC%82%AC%EC%9E%90+1#top',
    { ruleset: 'colosseum', seed: '사자 1' },
  ],
  ['Try this! (http://localhost/colosseum?seed=ab12&fighter=huntress).', HUNTRESS],
  ['이거 해 봐 localhost/colosseum/?seed=AB12&amp;fighter=huntress에서 죽었어', HUNTRESS],
  ['"http://localhost/colosseum?fighter=huntress&seed=AB12", he said', HUNTRESS],
  ['http://localhost/project-ss?seed=AB12.', { ruleset: 'directorate', seed: 'AB12' }],
  ['<http://localhost/project-ss?seed=사자&ruleset=mysteries>', { ruleset: 'mysteries', seed: '사자' }],
  [`look: http://localhost${runAddress(LONG)}!`, LONG],
  ['http://localhost/colosseum?fighter=huntress', null],
  ['AB12', null],
])('%j is read as the run %j', (text, link) => {
  expect(readRunLink(text)).toEqual(link);
});
