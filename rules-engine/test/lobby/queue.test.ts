import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinQueue, planQueue } from '../../src/lobby/index.ts';

const NOW = 1_000_000;
const RULES = { seats: 3, botWaitSeconds: 20, paused: false };

const waiter = (uid, { waited = 0, bots = null, silent = 0, tab = 'visible' } = {}) => ({
  uid,
  place: { since: NOW - waited * 1000, botsSince: bots === null ? null : NOW - bots * 1000, lapsed: false },
  sighting: { at: NOW - silent * 1000, tab },
});
const uids = (waiters) => waiters.map(({ uid }) => uid);
const tablesOf = (waiters, rules = RULES) => planQueue(waiters, rules, NOW).tables.map(uids);

test('a game starts at the size of the table, with those who came first', () => {
  const line = [1, 4, 2, 3].map((waited) => waiter(`waited ${waited}`, { waited }));
  expect(tablesOf(line.slice(0, 2))).toEqual([]);
  expect(tablesOf(line)).toEqual([['waited 4', 'waited 3', 'waited 2']]);
  expect(planQueue(line, RULES, NOW).count.waiting).toBe(1);
});

test.each([
  ['visible', 60],
  ['hidden', 120],
  ['closed', 10],
])('a %s tab keeps its place through %i seconds of silence, and no longer', (tab, silent) => {
  const line = [
    waiter('a'),
    waiter('kept', { tab, silent }),
    waiter('gone', { tab, silent: silent + 0.001 }),
  ];
  const plan = planQueue(line, RULES, NOW);
  expect(uids(plan.gone)).toEqual(['gone']);
  expect(plan.tables).toEqual([]);
});

test('those who agree to bots start together once the first of them has waited, and nobody else does', () => {
  const rules = { ...RULES, seats: 13 };
  const others = [waiter('late', { bots: 1 }), waiter('purist', { waited: 500 })];
  expect(planQueue([waiter('early', { bots: 19 }), ...others], rules, NOW)).toMatchObject({
    tables: [],
    count: { waiting: 3, withBots: 2, botsAt: NOW + 1000 },
  });
  const due = planQueue([waiter('early', { bots: 20 }), ...others], rules, NOW);
  expect(due.tables.map(uids)).toEqual([['early', 'late']]);
  expect(due.count).toEqual({ waiting: 1, withBots: 0, botsAt: null });
});

test('a table of people comes before a table with bots', () => {
  expect(tablesOf([waiter('a', { bots: 99 }), waiter('b'), waiter('c')])).toEqual([['a', 'b', 'c']]);
});

test('bots get no seat while more people wait behind those who were read', () => {
  expect(planQueue([waiter('a', { bots: 99 })], RULES, NOW, true).tables).toEqual([]);
});

test('while games are paused, everyone keeps their place and no countdown runs', () => {
  const plan = planQueue(
    [waiter('a', { bots: 99 }), waiter('b'), waiter('c')],
    { ...RULES, paused: true },
    NOW,
  );
  expect(plan).toEqual({ tables: [], gone: [], count: { waiting: 3, withBots: 1, botsAt: null } });
});

test('asking again keeps the place, but a lapsed place starts at the back', () => {
  const held = joinQueue(joinQueue(null, false, 1), true, 2);
  expect(joinQueue(held, true, 3)).toEqual({ since: 1, botsSince: 2, lapsed: false });
  expect(joinQueue(held, false, 3)).toEqual({ since: 1, botsSince: null, lapsed: false });
  expect(joinQueue({ ...held, lapsed: true }, true, 3)).toEqual({ since: 3, botsSince: 3, lapsed: false });
});

test('everyone is seated once, dropped or still counted, and only the willing get bots', async () => {
  const traits = fc.record({
    waited: fc.nat(100),
    bots: fc.option(fc.nat(40), { freq: 2 }),
    silent: fc.nat(70),
  });
  await fc.assert(
    fc.property(
      fc.array(traits, { maxLength: 60, size: 'max' }),
      fc.integer({ min: 2, max: 13 }),
      (all, seats) => {
        const line = all.map((each, index) => waiter(index, each));
        const { tables, gone, count } = planQueue(line, { ...RULES, seats }, NOW);
        expect(new Set([...tables.flat(), ...gone]).size).toBe(line.length - count.waiting);
        expect(tables.flat().length + gone.length).toBe(line.length - count.waiting);
        expect(count.waiting).toBeLessThan(seats);
        for (const table of tables.filter(({ length }) => length !== seats)) {
          expect(table.length).toBeLessThan(seats);
          expect(table.filter(({ place }) => place.botsSince === null)).toEqual([]);
        }
      },
    ),
    { seed: 13 },
  );
});

const lineOf = (names, fields = {}) =>
  [...names].map((uid, place) => ({
    ...waiter(uid, { waited: 99 - place, bots: fields.bots }),
    avoids: fields[uid],
  }));

test('whichever of two has blocked the other, the later one waits for the next table if enough others are there', () => {
  expect(tablesOf(lineOf('abcd', { a: ['b'] }))).toEqual([['a', 'c', 'd']]);
  expect(tablesOf(lineOf('abcd', { b: ['a'] }))).toEqual([['a', 'c', 'd']]);
  expect(tablesOf(lineOf('abcdef', { a: ['b'] }))).toEqual([
    ['a', 'c', 'd'],
    ['b', 'e', 'f'],
  ]);
});

test('a block never keeps a full table from starting, but does split a table with bots', () => {
  expect(tablesOf(lineOf('abc', { a: ['b'] }))).toEqual([['a', 'b', 'c']]);
  expect(tablesOf(lineOf('ab', { a: ['b'], bots: 30 }))).toEqual([['a'], ['b']]);
});
