import { expect, test } from 'vitest';
import { drawTransferCode, readTransferCode } from '../../src/calls/index.ts';

test.each([
  'BCDF-GHJK-2345',
  ' bcdf ghjk 2345\n',
  'ＢＣＤＦ－ＧＨＪＫ－２３４５',
  'ㅠㅊㅇㄹ호ㅓㅏ2345',
  'https://food-chain.web.app/account?room=BCDF2#code=BCDFGHJK2345',
])('a transfer code is read from %j', (typed) => {
  expect(readTransferCode(typed)).toBe('BCDFGHJK2345');
});

test.each(['', 'BCDF2', 'BCDF-GHJK-23456', 'AEIO-U01A-EIOU'])('%j is no transfer code', (typed) => {
  expect(readTransferCode(typed)).toBeNull();
});

test('a transfer code is drawn from more than 2⁵⁷', () => {
  let choices = 1;
  drawTransferCode((limit) => ((choices *= limit), 0));
  expect(choices).toBeGreaterThan(2 ** 57);
});
