import { describe, expect, test } from 'vitest';
import { phaseId, view } from '../../src/food-chain/index.ts';
import { playUntil, openTable, receive, findNextWake } from '../../src/food-chain/table/index.ts';
import { CLOSING_MARGIN_MS } from '../../src/food-chain/table/schedule.ts';
import { replayInputs } from '../../src/food-chain/table/table.ts';
import { RULEBOOK } from './kit.ts';

const open = (...roles) =>
  openTable({ ruleset: RULEBOOK, seed: 'table', people: roles.map((role) => ({ role })), at: 0 });
const fullTable = () => open(...RULEBOOK.roles.map(({ id }) => id));
const seatOf = (table, animal) => table.game.players.find(({ role }) => role === animal).seat;
const offerTo = (table, animal) => view(table.game, seatOf(table, animal)).legal.fastForward;
const phaseOf = (table) => phaseId(table.game.phase);
const wake = (table) => playUntil(table, findNextWake(table), findNextWake(table));
const runTo = (table, phase) => (phaseOf(table) === phase ? table : runTo(wake(table), phase));

function send(table, animal, command) {
  const at = table.game.phase.openedAt;
  const received = receive(table, { seat: seatOf(table, animal), phase: phaseOf(table), at, command });
  return received.ok ? playUntil(received.value, at, at) : received.error;
}

test('a deadline closes a little after it falls', () => {
  const closes = 60_000 + CLOSING_MARGIN_MS;
  expect(phaseOf(playUntil(fullTable(), closes - 1, closes - 1))).toBe('meeting');
  expect(phaseOf(playUntil(fullTable(), closes, closes))).toBe('move1');
});

test('a long silence crosses one deadline, and the next phase has its full length', () => {
  expect(playUntil(open('rat'), 1e7, 1e7).game.phase).toMatchObject({ kind: 'move', deadline: 1e7 + 10_000 });
});

test('a game ends with nobody acting, and its log replays it without the bots', () => {
  const table = runTo(open('rat'), 'over');
  expect(findNextWake(table)).toBeNull();
  expect(table.inputs.some(({ command }) => command?.type === 'attack')).toBe(true);
  expect(replayInputs({ ...table.setup, ruleset: RULEBOOK }, table.inputs)).toEqual(table.game);
});

test('a twin that is saved and loaded at every step plays the same game', () => {
  let twin = open('rat');
  while (findNextWake(twin) !== null) twin = JSON.parse(JSON.stringify(wake(twin)));
  expect(twin).toEqual(runTo(open('rat'), 'over'));
});

test('a bot plays on for a leaver, unannounced', () => {
  const before = fullTable();
  const table = send(before, 'lion', { type: 'leave' });
  expect(view(table.game, seatOf(table, 'rat'))).toEqual(view(before.game, seatOf(table, 'rat')));
  expect(send(table, 'lion', { type: 'move', area: 'river' })).toBe('left');
  const played = runTo(table, 'over').inputs.filter(({ seat }) => seat === seatOf(table, 'lion'));
  expect(played.length).toBeGreaterThan(1);
});

describe('fast-forward', () => {
  const FAST_FORWARD = { type: 'fast-forward' };
  const othersLeave = (table, ...staying) =>
    RULEBOOK.roles.reduce(
      (rest, { id }) => (staying.includes(id) ? rest : send(rest, id, { type: 'leave' })),
      table,
    );

  test('skips one phase for the only person, and the bots still take their turns', () => {
    const table = send(open('rat'), 'rat', FAST_FORWARD);
    expect(table.game.phase).toMatchObject({ kind: 'move', openedAt: 0 });
    expect(table.game.players.some(({ peeks }) => peeks.length > 0)).toBe(true);
  });

  test('is not offered to the living at a shared table, even once the others have left', () => {
    const table = othersLeave(fullTable(), 'rat');
    expect([offerTo(table, 'rat'), send(table, 'rat', FAST_FORWARD)]).toEqual([null, 'cannot-fast-forward']);
  });

  test('jumps to the results once every person still there is dead and has asked', () => {
    const table = othersLeave(runTo(fullTable(), 'move3'), 'lion', 'eagle');
    const oneAsked = send(table, 'lion', FAST_FORWARD);
    expect([phaseOf(oneAsked), offerTo(oneAsked, 'lion'), offerTo(oneAsked, 'eagle')]).toEqual([
      'move3',
      null,
      'to-results',
    ]);
    expect(phaseOf(send(oneAsked, 'eagle', FAST_FORWARD))).toBe('blame');
  });

  test('ends a game that everyone has left', () => {
    expect(phaseOf(othersLeave(fullTable()))).toBe('over');
  });
});
