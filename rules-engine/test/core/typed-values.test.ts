import { expect, test } from 'vitest';
import { numberFrom, oneOf, orEmpty, textUpTo, wholeNumberFrom, yesOrNo } from '../../src/core/index.ts';

test.each([2, '2', ' 2 ', '2.0', '2,0', '2.', '+2', '02', '２', '\u00a02\u200b', '2.00E+00'])(
  '%j is the whole number 2',
  (typed) => {
    expect(wholeNumberFrom(1, 5).read(typed)).toBe(2);
  },
);

test.each([
  0,
  6,
  2.5,
  '2.5',
  '',
  ' ',
  'two',
  '2 3',
  '2회',
  '0x2',
  '2²',
  '2,000',
  NaN,
  Infinity,
  true,
  null,
  [2],
])('%j is not a whole number from 1 to 5', (typed) => {
  expect(wholeNumberFrom(1, 5).read(typed)).toBeUndefined();
});

test('a decimal comma is read unless it could separate thousands', () => {
  const number = numberFrom(-5, 5000);
  expect(['0,5', '0,050', '1,5', '−1.5', '-0', '1,500'].map(number.read)).toEqual([
    0.5,
    0.05,
    1.5,
    -1.5,
    0,
    undefined,
  ]);
});

test.each([
  [true, [true, 'TRUE', ' true ', 'Yes', '예', '네', '예'.normalize('NFD'), 1, '1', '1.0']],
  [false, [false, 'FALSE', 'no', '아니오', '아니요', 0, '0']],
  [undefined, ['', 'maybe', 'X', 'O', 2, null, {}]],
])('yes or no reads %s', (meaning, spellings) => {
  expect(spellings.map(yesOrNo.read)).toEqual(spellings.map(() => meaning));
});

test('a choice is read in any case, with any separator, or by another name', () => {
  const choice = oneOf(['forest', 'all-alive'], { forest: ['숲'] });
  expect(['Forest', ' 숲 ', 'ALL ALIVE', 'all_alive', 'all–alive', 'forrest', ''].map(choice.read)).toEqual([
    'forest',
    'forest',
    'all-alive',
    'all-alive',
    'all-alive',
    undefined,
    undefined,
  ]);
});

test('empty stands for the fallback, and a mistake does not', () => {
  const rank = orEmpty(wholeNumberFrom(1, 5), null);
  expect(['', ' ', null, '-', 'None', '없음', '3', 'x', 0].map(rank.read)).toEqual([
    null,
    null,
    null,
    null,
    null,
    null,
    3,
    undefined,
    undefined,
  ]);
});

test('text becomes one composed line, and damaged text is refused', () => {
  const text = textUpTo(8);
  expect(
    [' Red\n fox ', '사자'.normalize('NFD'), 'far too long', 'a\ufffd', 'a\u202eb', ''].map(text.read),
  ).toEqual(['Red fox', '사자', undefined, undefined, undefined, undefined]);
});
