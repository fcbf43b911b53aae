import { expect, test } from 'vitest';
import { lastTurnOf } from '../../src/lib/colosseum/battle/last-turn.ts';

const turn = { type: 'turn' };
const exchange = [
  { type: 'bet', side: 'player' },
  { type: 'bet', side: 'enemy' },
];

test.each([
  ['bleeding', { type: 'damage', side: 'player', cause: 'bleed' }],
  ['a change of habit', { type: 'wounded', side: 'enemy' }],
  ['a stun', { type: 'pass', side: 'player' }],
])('%s at the start of a turn joins the summary of the last one', (_, event) => {
  expect(lastTurnOf([turn, ...exchange, turn, ...exchange, turn, event])).toEqual([...exchange, event]);
});

test('the summary is empty at first, and starts afresh with a consumable', () => {
  const use = { type: 'use', side: 'player' };
  expect([lastTurnOf([turn]), lastTurnOf([turn, ...exchange, turn, use])]).toEqual([[], [use]]);
});
