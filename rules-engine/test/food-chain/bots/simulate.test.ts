import { expect, test } from 'vitest';
import { simulate, Simulation } from '../../../src/food-chain/bots/index.ts';
import { replayOf, roleOf, withSettings } from '../../../src/food-chain/index.ts';
import { playUntil } from '../../../src/food-chain/table/play.ts';
import { openTable } from '../../../src/food-chain/table/table.ts';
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

test('batches give the figures of one run', () => {
  const simulation = new Simulation(ruleset, 'a');
  simulation.play(1);
  expect(simulation.play(2)).toEqual(simulate({ ruleset, games: 3, seed: 'a' }));
});

test("the table's figures count rounds alone, deaths in each round, and games with a kill", () => {
  // Nobody can attack or leave the field, so the lion starves in round 1.
  const roles = ['deer', 'lion', 'otter', 'rabbit', 'rat'].map((id) => ({
    ...roleOf(ruleset, id),
    home: 'field',
    attacks: false,
  }));
  const peaceful = withSettings({ ...ruleset, roles }, { rounds: 2, closed: ['river', 'sky', 'forest'] });
  expect(simulate({ ruleset: peaceful, games: 2, seed: 'a' })).toMatchObject({
    aloneShare: 0,
    deathsByRound: [1, 0],
    gamesWithAKill: 0,
  });

  const { game } = playUntil(openTable({ ruleset, seed: 'b:1', people: [], at: 0 }), 0, 0);
  const companies = replayOf(game).rounds.flatMap(({ areas }) => Object.values(areas));
  const { aloneShare, gamesWithAKill } = simulate({ ruleset, games: 1, seed: 'b' });
  expect(aloneShare).toBe(companies.filter((seats) => seats.length === 1).length / companies.flat().length);
  expect(gamesWithAKill).toBe(1);
});
