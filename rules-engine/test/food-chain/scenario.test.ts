import { expect, test } from 'vitest';
import { playScenario, readScenario } from '../../src/food-chain/scenario/index.ts';
import { RULEBOOK } from './kit.ts';

const animals = ['owl', 'goat', 'vulture', 'raccoon'];

test('a scenario scripts a wager, strays and peeks in a round', () => {
  const script = {
    animals,
    meeting: { wager: ['deer', 'otter'] },
    rounds: [
      { moves: { goat: 'river', vulture: 'field' }, attacks: [['lion', 'deer']] },
      {
        moves: { goat: 'forest' },
        peeks: [
          ['owl', 'goat'],
          ['owl', 'rat'],
        ],
      },
    ],
  };
  const { rounds, winners } = playScenario(readScenario(script, RULEBOOK).value, RULEBOOK);
  expect(rounds.map(({ peeks }) => peeks)).toEqual([undefined, ['goat', 'refused'], undefined, undefined]);
  expect(rounds.map(({ starved }) => starved.includes('vulture'))).toEqual([false, false, true, false]);
  expect(winners).toContain('raccoon');
});

test('a wager takes two animals', () => {
  expect(readScenario({ animals, meeting: { wager: ['deer'] } }, RULEBOOK).error).toEqual([
    expect.stringMatching(/^meeting\.wager.*Allowed: two animals/),
  ]);
});
