import { expect, test } from 'vitest';
import { phaseId, tick } from '../../src/food-chain/index.ts';
import { dealt, inMeeting, inRound } from './kit.ts';

function schedule(scene) {
  const { phase } = scene.game;
  if (phase.kind === 'over') return [];
  return [`${phaseId(phase)} ${(phase.deadline - phase.openedAt) / 1000}`, ...schedule(scene.wait())];
}

test('a meeting, four moves and rounds, then blame time', () => {
  const rounds = [1, 2, 3, 4].flatMap((round) => [`move${round} 10`, `round${round} 60`]);
  expect(schedule(inMeeting())).toEqual(['meeting 60', ...rounds, 'blame 15']);
});

test('lengths and the number of rounds are data, and seconds may be fractional', () => {
  expect(schedule(inMeeting({ rounds: 1, moveSeconds: 0.25 }))).toEqual([
    'meeting 60',
    'move1 0.25',
    'round1 60',
    'blame 15',
  ]);
});

test('a phase that opens late still has its full length', () => {
  expect(tick(inMeeting().game, 500_000).phase).toMatchObject({ openedAt: 500_000, deadline: 510_000 });
});

test('a command counts only before its deadline, and in the phase that it names', () => {
  const game = inRound();
  const attack = (timing) => game.send('lion', { type: 'attack', target: game.seat('deer') }, timing).refusal;
  const { deadline } = game.game.phase;
  expect(attack({ at: deadline - 1 })).toBeNull();
  expect(attack({ at: deadline })).toBe('too-late');
  expect(attack({ phase: 'round2' })).toBe('too-late');
});

test('leaving is never too late, until the game is over', () => {
  expect(inRound().send('rat', { type: 'leave' }, { phase: 'move1' }).view('rat').me.left).toBe(true);
  expect(dealt().until('over').send('rat', { type: 'leave' }).refusal).toBe('too-late');
});

test('a game that is over has no time left, and stays as it is', () => {
  const { game } = dealt().until('over');
  expect(game.phase.deadline).toBe(game.phase.openedAt);
  expect(tick(game, 1e9)).toBe(game);
});

test('everyone is told as each phase opens', () => {
  const opened = inRound().events('rat', 'phase');
  expect(opened.map(({ kind, at }) => [kind, at])).toEqual([
    ['meeting', 0],
    ['move', 60_000],
    ['round', 70_000],
  ]);
});
