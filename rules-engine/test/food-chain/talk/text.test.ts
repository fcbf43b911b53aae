import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanText } from '../../../src/food-chain/index.ts';
import { visibleText } from '../../../src/food-chain/talk/text.ts';

test.each([
  ['line separators', 'a\u2028b\u2029c\u0085d\r\ne', 'a b c d e'],
  ['direction marks', 'a\u202eb\u2066c\u200fd\u061ce', 'abcde'],
  ['zero-width spaces', '\ufeffa\u200bb\u2060c', 'abc'],
  ['half a character', 'a\ud83db', 'ab'],
  ['stacked accents', `x${'\u0301'.repeat(50)}`, 'x\u0301\u0301\u0301'],
  [
    'accents stacked across hidden characters',
    `x${'\u0301\u200b\u0301\u200d'.repeat(20)}`,
    'x\u0301\u0301\u200d\u0301',
  ],
])('%s are taken out', (_, typed, clean) => {
  expect(cleanText(typed)).toBe(clean);
});

test.each(['👨‍👩‍👧', '🇰🇷민수', '1️⃣', '❤️‍🔥', 'Tiếng Việt', 'น้ำ'])('%s is left whole', (typed) => {
  expect(cleanText(typed)).toBe(typed);
});

test('fillers and blanks are not visible text', () => {
  expect(visibleText('\u3164 \u2800\u200d')).toBe('');
  expect(visibleText('민\u3164수')).toBe('민수');
});

test('clean text stays as it is', async () => {
  const letter = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 2 }),
    fc.constantFrom('\u0301', '\u200b', '\u200d', ' ', 'e', '\u1100', '\u1161'),
  );
  await fc.assert(
    fc.property(
      fc.array(letter),
      (letters) => cleanText(cleanText(letters.join(''))) === cleanText(letters.join('')),
    ),
    { seed: 1, numRuns: 300 },
  );
});
