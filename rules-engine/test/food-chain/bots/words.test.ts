import { expect, test } from 'vitest';
import sheet from '../../../content/food-chain/phrases.js';
import { endingFor } from '../../../src/food-chain/bots/words/particles.ts';
import { readPhraseSheet } from '../../../src/food-chain/bots/words/phrase-sheet.ts';
import { voiceAt } from '../../../src/food-chain/bots/words/voices.ts';

test.each([
  ['사자', '이야/야', '야'],
  ['뱀', '이야/야', '이야'],
  ['숲', '으로/로', '으로'],
  ['들', '으로/로', '로'],
  ['윈드밀', '이/가', '이'],
  ['콩!', '은/는', '은'],
  ['R2', '이/가', '가'],
  ['T1000', '이/가', '이'],
  ['Bean', '은/는', '은'],
  ['Joker', '은/는', '는'],
  ['Owl', '으로/로', '로'],
  ['🦊', '이/가', '가'],
])('%s with %s takes %s', (word, endings, ending) => {
  expect(endingFor(word, ...endings.split('/'))).toBe(ending);
});

test('thirteen seats have thirteen voices, dealt anew for each game', () => {
  const voices = (seed) => Array.from({ length: 13 }, (_, index) => voiceAt(seed, index + 1));
  expect(new Set(voices('a')).size).toBe(13);
  expect(new Set(voices('a').map(({ korean }) => korean))).toEqual(new Set(['casual', 'polite', 'clipped']));
  expect(voices('b')).not.toEqual(voices('a'));
});

test('the phrase sheet reads the same with Windows line ends and without its byte-order mark', () => {
  const clean = readPhraseSheet(sheet);
  expect(clean.ok).toBe(true);
  expect(readPhraseSheet(sheet.replace('\ufeff', '').replaceAll('\n', '\r\n'))).toEqual(clean);
});

test.each([
  ['an unknown blank', ['난 {animal} |', '난 {animl} |'], /^Row 2: "난 \{animl\}" has a blank that is not/],
  ['a claim with no animal', ['난 {animal} |', '난 그거 |'], /^Row 2: "난 그거" needs \{animal\}/],
  ['a blank that the situation lacks', ['맞혀 봐', '맞혀 봐 {place}'], /cannot use \{place\}/],
  ['a misspelt situation', ['\ndodge,', '\ndoge,'], /"doge" is no situation/],
  ['an unknown mood', [',fun,', ',funny,'], /The mood is fun, sad or empty, not "funny"/],
])('a phrase sheet with %s is refused by its row', (_, [from, to], problem) => {
  expect(readPhraseSheet(sheet.replace(from, to)).error[0]).toMatch(problem);
});
