import { expect, test } from 'vitest';
import { card, council, office, poison, times } from './kit.ts';

const struck = (effects, changes) =>
  office({ desk: card('news', {}, { effects }), ...changes }).swipe('right');
const collapse = (stats, changes) => struck({ panic: 20 }, { stats: { panic: 90, ...stats }, ...changes });
const lastCouncil = (favours = [], changes = {}) =>
  council(favours, {
    phase: 3,
    phaseBegan: 35,
    turn: 49,
    week: 7,
    discardPile: times(5, poison()),
    ...changes,
  });

test.each([
  ['resistance', 'resignation'],
  ['entropy', 'worlds-end'],
  ['panic', 'collapse'],
])('%s at 100, and not at 99, ends in %s', (gauge, ending) => {
  expect(struck({ [gauge]: 9 }, { stats: { [gauge]: 90 } }).ending).toBeNull();
  expect(struck({ [gauge]: 10 }, { stats: { [gauge]: 90 } }).ending).toBe(ending);
});

test('when gauges fill together, Entropy comes before Panic and Panic before Resistance', () => {
  const stats = { entropy: 90, panic: 90, resistance: 90 };
  expect(struck({ entropy: 10, panic: 10, resistance: 10 }, { stats }).ending).toBe('worlds-end');
  expect(struck({ panic: 10, resistance: 10 }, { stats }).ending).toBe('collapse');
});

test('one approval from stage 3 to 100 is the Irreversible Moment, whatever else fits', () => {
  expect(struck({ panic: 35 }, { stats: { panic: 74, wealth: 9 } }).ending).toBe('irreversible');
  expect(struck({ panic: 35 }, { stats: { panic: 75 } }).ending).toBe('collapse');
});

test.each([
  ['wealth', 5, 'gilded-bunker'],
  ['force', 5, 'warlord'],
  ['surveillance', 5, 'witness'],
  ['budget', 12, 'surplus'],
  ['personnel', 12, 'standby'],
  ['intel', 12, 'cassandra'],
])('a collapse with %s at %i is the variant %s', (stat, least, ending) => {
  expect([collapse({ [stat]: least - 1 }).ending, collapse({ [stat]: least }).ending]).toEqual([
    'collapse',
    ending,
  ]);
});

test('among variants, the greatest hoard wins, unless the player has seen it', () => {
  expect(collapse({ wealth: 6, intel: 24 }).ending).toBe('cassandra');
  expect(collapse({ wealth: 6, intel: 24 }, { seenEndings: ['cassandra'] }).ending).toBe('gilded-bunker');
});

test('the state of the deck colours both a collapse and a victory', () => {
  expect(collapse({}, { discardPile: times(12, poison()) }).ending).toBe('paper-tomb');
  expect(lastCouncil([], { discardPile: [] }).vote().ending).toBe('clean-desk');
});

test('the run is won by fourteen approvals of the countdown and the council that follows', () => {
  expect(lastCouncil().vote().ending).toBe('deferred');
  expect(lastCouncil([], { phaseBegan: 36 }).vote().ending).toBeNull();
  expect(lastCouncil([], { phase: 2 }).vote().ending).toBeNull();
});

test('politics outranks a story, and a story outranks the deck, even when the higher one has been seen', () => {
  const story = { keywords: ['loosed'], discardPile: [], seenEndings: ['for-life', 'second-arrow'] };
  expect(lastCouncil([], story).vote().ending).toBe('second-arrow');
  expect(lastCouncil(times(8, 30), story).vote().ending).toBe('for-life');
});

test('debt changes the victory', () => {
  expect(lastCouncil([], { stats: { budget: -3, intel: -3 } }).vote().ending).toBe('receivership');
});

test('winning and dying at the same council is a death', () => {
  expect(lastCouncil([], { stats: { entropy: 99 } }).vote().ending).toBe('worlds-end');
});

test('deferring the last impeachment defers the victory', () => {
  expect(lastCouncil(times(9, -30)).do({ type: 'defer', motion: 0 }).vote().ending).toBeNull();
});
