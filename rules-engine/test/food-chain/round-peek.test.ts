import { expect, test } from 'vitest';
import { replayOf } from '../../src/food-chain/index.ts';
import { dealt, joinedBy } from './kit.ts';

const meeting = dealt({}, joinedBy('owl')).wait();
const inRound2 = (game = meeting) => game.nextRound().nextRound();

test('the owl peeks at one neighbour in each round from the second', () => {
  expect(meeting.nextRound().peek('owl', 'rat').refusal).toBe('wrong-phase');
  const game = inRound2().peek('owl', 'rat');
  expect(game.view('owl').me.peeks).toEqual([{ target: game.seat('rat'), seen: 'rat', round: 2 }]);
  expect(game.peek('owl', 'snake').refusal).toBe('no-peeks-left');
  expect(game.nextRound().peek('owl', 'snake').refusal).toBeNull();
  expect(replayOf(game.until('blame').game).peeks).toMatchObject([{ seen: 'rat', round: 2 }]);
});

test('unused peeks lapse, those of the meeting too', () => {
  expect(inRound2().nextRound().view('owl').me.peeksLeft).toBe(1);
  expect(inRound2().toMove().view('owl').me.peeksLeft).toBe(0);
});

test("the chameleon's last disguise holds", () => {
  const game = inRound2(meeting.disguise('chameleon', 'lion')).peek('owl', 'chameleon');
  expect(game.view('owl').me.peeks[0].seen).toBe('lion');
});

test('itself, the absent, the dead and anyone seen before are refused, at no cost', () => {
  const game = meeting
    .peek('owl', 'rat')
    .nextRound()
    .nextRound({ forest: ['eagle'] })
    .attack('eagle', 'rabbit');
  const refusals = ['owl', 'otter', 'rabbit', 'rat'].map((target) => game.peek('owl', target).refusal);
  expect(refusals).toEqual(['self', 'target-absent', 'target-dead', 'already-peeked']);
  expect(game.animals(game.view('owl').legal.peek)).toEqual(['chameleon', 'eagle', 'snake']);
});

test('only a living owl peeks in a round', () => {
  expect(inRound2().peek('rat', 'owl').refusal).toBe('wrong-phase');
  expect(inRound2().attack('owl', 'snake').peek('owl', 'rat').refusal).toBe('dead');
});

test('a bot uses its peek on a neighbour that it has not seen', () => {
  const game = inRound2(meeting.peek('owl', 'rat')).play('owl', 2);
  expect(game.view('owl').me.peeks.map(({ round }) => round)).toEqual([undefined, 2]);
});
