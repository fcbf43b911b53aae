import { expect, test } from 'vitest';
import { readCommand } from '../../src/food-chain/index.ts';
import { openTable } from '../../src/food-chain/table/index.ts';
import { playUntil } from '../../src/food-chain/table/play.ts';
import { dealt, joinedBy } from './kit.ts';

const WITH_RACCOON = joinedBy('raccoon');
const meeting = dealt({}, WITH_RACCOON);
const wager = (game, ...animals) => game.use('raccoon', 'wager', animals.map(game.seat));
const named = (game) => game.animals(game.view('raccoon').me.abilities.wager);

test('it starts with two other players, and may name two more in either order', () => {
  expect(new Set([...named(meeting), 'raccoon']).size).toBe(3);
  expect(wager(meeting, 'lion', 'rat').game).toEqual(wager(meeting, 'rat', 'lion').game);
  expect(named(wager(meeting, 'lion', 'rat'))).toEqual(['lion', 'rat']);
});

test('itself, one player twice and anything but two seats are refused', () => {
  expect(wager(meeting, 'lion', 'raccoon').refusal).toBe('self');
  expect(wager(meeting, 'lion', 'lion').refusal).toBe('malformed');
  expect(meeting.use('raccoon', 'wager', 3).refusal).toBe('malformed');
  expect(meeting.use('raccoon', 'wager', [meeting.seat('rat'), 15]).refusal).toBe('no-such-player');
  expect(meeting.use('crow', 'prediction', [1, 2]).refusal).toBe('no-such-player');
  expect(readCommand({ type: 'use', ability: 'wager', choice: [1, 2, 3] }, null).ok).toBe(false);
});

test('it may change them, alive or dead, until round 2 opens', () => {
  const dead = meeting.nextRound().attack('raccoon', 'snake');
  const refusals = [dead, dead.toMove(), dead.nextRound()].map((game) => wager(game, 'lion', 'rat').refusal);
  expect(refusals).toEqual([null, null, 'wrong-phase']);
});

test('the results of a game of one round close the wager', () => {
  expect(wager(dealt({ rounds: 1 }, WITH_RACCOON).until('blame'), 'lion', 'rat').refusal).toBe('wrong-phase');
});

test.each([
  ['lion', 'rat', true],
  ['lion', 'eagle', false],
  ['deer', 'rat', false],
])('when the predators starve, a dead raccoon that named the %s and the %s wins: %s', (one, other, wins) => {
  const game = wager(meeting, one, other).nextRound().attack('raccoon', 'snake').until('blame');
  expect(game.winners().includes('raccoon')).toBe(wins);
});

test('before round 2 a bot names one who has died, and one who has not', () => {
  const game = wager(meeting, 'deer', 'rat').nextRound().toMove().play('raccoon', 0);
  expect(named(game)).toContain('lion');
});

test('a dead bot still changes its wager', () => {
  const changedWhenDead = Array.from({ length: 25 }, (_, seed) => {
    const table = openTable({ ruleset: WITH_RACCOON, seed: String(seed), people: [], at: 0 });
    const { game, inputs } = playUntil(table, 0, 0);
    const { seat, death } = game.players.find(({ role }) => role === 'raccoon');
    return death?.round === 1 && inputs.some((input) => input.seat === seat && input.phase === 'move2');
  });
  expect(changedWhenDead).toContain(true);
});
