import { expect, test } from 'vitest';
import { simulate } from '../../../src/food-chain/bots/index.ts';
import { RULEBOOK as ruleset } from '../kit.ts';

const sum = (shares: readonly number[]) => shares.reduce((total, share) => total + share, 0);

test('the same seed gives the same report, and another seed another', () => {
  const report = simulate({ ruleset, games: 8, seed: 'a' });
  expect(simulate({ ruleset, games: 8, seed: 'a' })).toEqual(report);
  expect(simulate({ ruleset, games: 8, seed: 'b' })).not.toEqual(report);
});

test('an animal that only has to survive either wins or dies, in some round and of some cause', () => {
  const { winRate, deaths } = simulate({ ruleset, games: 16, seed: 'a' });
  const died = 1 - (winRate.lion ?? NaN);
  expect(sum(deaths.lion?.byRound ?? [])).toBe(died);
  expect(sum(Object.values(deaths.lion?.byCause ?? {}))).toBe(died);
  expect(winRate.hyena).toBe(died);
});

test('comparing with a random player leaves the bots’ own games as they were', () => {
  const { randomWinRate, ...rest } = simulate({ ruleset, games: 2, seed: 'a', againstRandom: true });
  expect(rest).toEqual(simulate({ ruleset, games: 2, seed: 'a' }));
  expect(Object.keys(randomWinRate ?? {})).toEqual(ruleset.roles.map(({ id }) => id));
});

test('progress is reported after every game', () => {
  const reports: number[][] = [];
  simulate({ ruleset, games: 2, seed: 'a', onProgress: (...report) => reports.push(report) });
  expect(reports).toEqual([
    [1, 2],
    [2, 2],
  ]);
});

test('a simulation of no games is refused', () => {
  expect(() => simulate({ ruleset, games: 0, seed: 'a' })).toThrow(RangeError);
});
