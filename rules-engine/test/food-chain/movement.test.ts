import { expect, test } from 'vitest';
import { dealt, inRound } from './kit.ts';

const areaOf = (game, animal) => game.view(animal).me.area;

test('no choice means home', () => {
  const game = inRound();
  expect(game.animals(game.view('otter').company)).toEqual(['crocodile', 'otter', 'plover']);
  expect(areaOf(game, 'otter')).toBe('river');
});

test('a reservation counts as a choice, and the last legal choice stands', () => {
  const reserved = dealt().move('deer', 'river');
  expect(areaOf(reserved.nextRound(), 'deer')).toBe('river');
  expect(areaOf(reserved.until('move').move('deer', 'forest').move('deer', 'sky').wait(), 'deer')).toBe(
    'forest',
  );
});

test('only fliers enter the sky', () => {
  expect(dealt().move('lion', 'sky').refusal).toBe('cannot-fly');
  expect(areaOf(inRound({ sky: ['plover'] }), 'plover')).toBe('sky');
});

test('whoever spent a round away must go home, and is then free again', () => {
  const away = inRound({ river: ['deer'] }).wait();
  expect(away.view('deer').legal.move).toEqual(['field']);
  expect(away.move('deer', 'river').refusal).toBe('must-go-home');
  expect(areaOf(away.wait(), 'deer')).toBe('field');
  expect(away.wait().wait().view('deer').legal.move).toEqual(['river', 'field', 'forest']);
});

test('nobody moves during a round, and the dead never do', () => {
  expect(inRound().move('deer', 'river').refusal).toBe('wrong-phase');
  expect(inRound().attack('lion', 'deer').wait().move('deer', 'river').refusal).toBe('dead');
});
