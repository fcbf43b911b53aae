import { expect, test } from 'vitest';
import { atRulebookPace, changeBetween, intervalOf } from '../../../src/food-chain/design/index.ts';
import { edited, RULEBOOK } from '../kit.ts';

const rate = (wins, games) => ({ share: wins / games, games });

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [1, 1, 0.2065, 1],
])("Wilson's interval for %i wins in %i games runs from %f to %f", (wins, games, low, high) => {
  expect(intervalOf(rate(wins, games))).toEqual({
    low: expect.closeTo(low, 4),
    high: expect.closeTo(high, 4),
  });
});

test('five points are a clear change in 2,000 games, and may be chance in 200', () => {
  expect(changeBetween(rate(1000, 2000), rate(900, 2000))).toEqual({
    difference: expect.closeTo(-0.05),
    isClear: true,
  });
  expect(changeBetween(rate(100, 200), rate(110, 200))).toEqual({
    difference: expect.closeTo(0.05),
    isClear: false,
  });
});

test('pace and nicknames are set aside for a simulation, and the rules are not', () => {
  const rules = { rounds: 3, hungerRule: 'total', allianceRule: 'survivors', attacksPerRound: 2 };
  const { value } = edited({ settings: { ...rules, roundSeconds: 0.05, nicknames: [...'abcdefghijklm'] } });
  expect(atRulebookPace(value).settings).toEqual({ ...RULEBOOK.settings, ...rules });
});
