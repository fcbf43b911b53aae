import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  hasDeserted,
  isAmongRegulars,
  pointsOf,
  score,
  stillRemembered,
  withGame,
} from '../../../src/food-chain/record/index.ts';
import { careerOf } from '../../../src/food-chain/record/career.ts';
import { afterGame, UNRATED } from '../../../src/food-chain/record/rating.ts';
import { openTable, playUntil, receive, setAway } from '../../../src/food-chain/table/index.ts';
import { dealt, RULEBOOK } from '../kit.ts';

const change = (baseRate, won) => pointsOf(afterGame(UNRATED, baseRate, won)) - 1000;
const anyGames = fc.array(fc.tuple(fc.double({ min: 0, max: 1, noNaN: true }), fc.boolean()), {
  maxLength: 200,
});

test('a win as the lion is worth five as the hyena, and a loss the other way round', () => {
  expect([change(0.17, true), change(0.83, true)]).toEqual([35, 7]);
  expect([change(0.17, false), change(0.83, false)]).toEqual([-7, -35]);
});

test.each([0.17, 0.5, 0.83])('winning at a base rate of %s gains nothing', (rate) => {
  expect(
    rate * afterGame(UNRATED, rate, true).skill + (1 - rate) * afterGame(UNRATED, rate, false).skill,
  ).toBeCloseTo(0, 10);
});

test('a win always raises a rating, and a loss always lowers it', async () => {
  const property = fc.property(anyGames, (games) => {
    let rating = UNRATED;
    for (const [rate, won] of games) {
      const next = afterGame(rating, rate, won);
      expect(Math.sign(next.skill - rating.skill)).toBe(won ? 1 : -1);
      rating = next;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('a better player who is always the lion passes a worse one who is always the hyena, and wins less', () => {
  const after50 = (baseRate, wins) =>
    Array.from({ length: 50 }, (_, game) => (game * wins) % 50 < wins).reduce(
      (rating, won) => afterGame(rating, baseRate, won),
      UNRATED,
    );
  expect(pointsOf(after50(0.17, 12))).toBeGreaterThan(1000);
  expect(pointsOf(after50(0.83, 38))).toBeLessThan(1000);
});

describe('a career', () => {
  const role = { id: 'lion', name: { ko: '사자', en: 'Lion' }, icon: 'lion' };
  function playOn(account, results) {
    let career = careerOf([]);
    const games = results.map((won, index) => {
      const game = {
        origin: 'queue',
        role,
        won,
        feats: [],
        rating: score(career, `${account}${index}`, 0.4, won),
      };
      career = withGame(career, game);
      return game;
    });
    return { career, games };
  }

  test('is the same when it is worked out again', () => {
    const { career, games } = playOn('a', [true, false, true]);
    expect(careerOf(games)).toEqual(career);
    expect(games.at(-1).rating.points).toBe(pointsOf(career.rating));
  });

  test('keeps practice apart, and counts each feat', () => {
    const feats = [
      { kind: 'fed', count: 4, earned: true },
      { kind: 'believed', count: 1, earned: false },
    ];
    const game = (origin, won) => ({ origin, role, won, feats, rating: null });
    const { people, practice, rating } = careerOf([
      game('room', true),
      game('practice', true),
      game('queue', false),
    ]);
    expect(people).toMatchObject([{ games: 2, wins: 1 }]);
    expect([people[0].earned, practice[0].earned]).toEqual([{ fed: 2 }, { fed: 1 }]);
    expect(rating.games).toBe(0);
  });

  test('is rated on both of two merged accounts, but not on a string of one-win accounts', () => {
    const main = playOn('main', [false, true, false]).games;
    expect(careerOf([...playOn('phone', [true]).games, ...main])).toMatchObject({
      rating: { games: 4 },
      series: 'main0',
    });
    const wins = [...'abcdefghij'].flatMap((account) => playOn(account, [true]).games);
    expect(careerOf([...wins, ...main])).toMatchObject({ rating: { games: 6 }, people: [{ games: 13 }] });
  });
});

describe('regulars', () => {
  const DAY = 24 * 60 * 60 * 1000;
  const met = (people, times) =>
    Array.from({ length: times }, (_, at) => ({ game: `g${at}`, at, people: [...people] }));

  test('the same four count three times', () => {
    expect([2, 3].map((times) => isAmongRegulars([...'abc'], met('abc', times)))).toEqual([false, true]);
  });

  test('one new face does not make them count again, nor do three among eight', () => {
    expect(isAmongRegulars([...'abcx'], met('abc', 3))).toBe(true);
    expect(isAmongRegulars([...'abcdexyz'], met('abcde', 3))).toBe(true);
  });

  test('friends who queue together among strangers still count', () => {
    expect(isAmongRegulars([...'abxyz'], met('ab', 50))).toBe(false);
  });

  test('a game is remembered once, for thirty days', () => {
    expect(stillRemembered([...met('a', 2), ...met('a', 2)], 29 * DAY)).toHaveLength(2);
    expect(stillRemembered(met('a', 2), 31 * DAY)).toEqual([]);
  });
});

describe('leaving', () => {
  const people = RULEBOOK.roles.map(() => ({}));
  const start = openTable({ ruleset: RULEBOOK, seed: 'kit', people, at: 0 });
  const { seat } = dealt();
  function until(table, kind, round) {
    const { phase } = table.game;
    if (phase.kind === kind && (round ?? phase.round) === phase.round) return table;
    return until(playUntil(table, phase.deadline + 100, phase.deadline + 100), kind, round);
  }
  const send = (table, animal, command, after = 1) => {
    const { kind, round, openedAt } = table.game.phase;
    return receive(table, { seat: seat(animal), phase: `${kind}${round}`, at: openedAt + after, command })
      .value;
  };
  const away = (table, animal, isAway) =>
    setAway(table, { seat: seat(animal), away: isAway, at: table.game.phase.openedAt + 1 });
  const deserted = (table, animal) => hasDeserted(until(table, 'blame'), seat(animal));
  const round1 = until(start, 'round');

  test('alive is deserting, and dead is not', () => {
    const eat = (table, after) => send(table, 'lion', { type: 'attack', target: seat('hyena') }, after);
    expect(deserted(eat(send(round1, 'hyena', { type: 'leave' }), 2), 'hyena')).toBe(true);
    expect(deserted(send(eat(round1, 1), 'hyena', { type: 'leave' }, 2), 'hyena')).toBe(false);
  });

  test('closing the page is too, unless the player comes back or the last round has begun', () => {
    const gone = away(round1, 'snake', true);
    expect(deserted(gone, 'snake')).toBe(true);
    expect(deserted(away(until(gone, 'round', 3), 'snake', false), 'snake')).toBe(false);
    expect(deserted(away(until(start, 'round', 4), 'snake', true), 'snake')).toBe(false);
  });
});
