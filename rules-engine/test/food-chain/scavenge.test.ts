import { expect, test } from 'vitest';
import { possibleRoles } from '../../src/food-chain/bots/index.ts';
import { dealt, joinedBy } from './kit.ts';

const WITH_VULTURE = joinedBy('vulture');
const inRound = (areas) => dealt({}, WITH_VULTURE).nextRound(areas);
const learnt = (game, animal = 'vulture') => game.events(animal, 'unmasked').map(({ role }) => role);
const hasEaten = (game, animal = 'vulture') => game.view(animal).me.ate;

test('a kill beside the vulture feeds it as well as the killer, and it alone learns the animal', () => {
  const game = inRound({ field: ['vulture'] }).attack('lion', 'deer');
  expect([hasEaten(game), hasEaten(game, 'lion')]).toEqual([true, true]);
  expect([learnt(game), learnt(game, 'lion'), learnt(game, 'deer')]).toEqual([['deer'], [], []]);
});

test('backfires and venom count, and it sees through a disguise', () => {
  const game = inRound({ forest: ['vulture', 'lion'] })
    .attack('chameleon', 'snake')
    .attack('rat', 'lion');
  expect([hasEaten(game), learnt(game)]).toEqual([true, ['chameleon', 'rat']]);
  expect(possibleRoles(game.view('vulture'))[game.seat('chameleon') - 1]).toEqual(['chameleon']);
});

test('a kill elsewhere, a tie and the starved feed it nothing, and it starves after two rounds', () => {
  const game = inRound({ forest: ['vulture', 'lion'] })
    .attack('crocodile', 'otter')
    .attack('rat', 'rabbit');
  expect(hasEaten(game)).toBe(false);
  const later = game.nextRound().toMove();
  expect([learnt(later), later.dead()]).toEqual([[], ['eagle', 'lion', 'otter', 'vulture']]);
});

test('it gets nothing from its own death, or after it', () => {
  const game = inRound({ field: ['vulture'] })
    .attack('lion', 'vulture')
    .attack('hyena', 'deer');
  expect(learnt(game)).toEqual([]);
});

test('whoever stood beside a kill and starves in the next round was not the vulture', () => {
  const game = inRound({ field: ['eagle'] })
    .attack('lion', 'deer')
    .nextRound()
    .toMove();
  expect(game.dead()).toEqual(expect.arrayContaining(['eagle', 'vulture']));
  const possible = possibleRoles(game.view('hyena'));
  expect(possible[game.seat('eagle') - 1]).not.toContain('vulture');
  expect(possible[game.seat('vulture') - 1]).toContain('vulture');
});
