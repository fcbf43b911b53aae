import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { takeRandomTurn } from '../../../src/food-chain/bots/act/random-player.ts';
import { possibleRoles } from '../../../src/food-chain/bots/index.ts';
import { view } from '../../../src/food-chain/index.ts';
import { openTable } from '../../../src/food-chain/table/index.ts';
import { replayInputs } from '../../../src/food-chain/table/table.ts';
import { playUntil } from '../../../src/food-chain/table/play.ts';
import { anyRuleset } from '../any-ruleset.ts';
import { inMeeting, type Scene } from '../kit.ts';

const couldBe = (scene: Scene, viewer: string, role: string) =>
  possibleRoles(scene.view(viewer))[scene.seat(role) - 1];

test('at first, a player knows their own animal, and that nobody else is it', () => {
  const scene = inMeeting();
  expect(couldBe(scene, 'deer', 'deer')).toEqual(['deer']);
  expect(couldBe(scene, 'deer', 'lion')).toHaveLength(12);
  expect(couldBe(scene, 'deer', 'lion')).not.toContain('deer');
});

test('a peek may have shown the chameleon, unless the chameleon is the one who peeked', () => {
  const scene = inMeeting().peek('deer', 'lion').peek('chameleon', 'lion');
  expect(couldBe(scene, 'deer', 'lion')).toEqual(['chameleon', 'lion']);
  expect(couldBe(scene, 'chameleon', 'lion')).toEqual(['lion']);
});

test('two players seen as one animal are that animal and the chameleon, so nobody else is either', () => {
  const scene = inMeeting().disguise('chameleon', 'lion').peek('crow', 'lion').peek('crow', 'chameleon');
  expect(couldBe(scene, 'crow', 'deer')).not.toContain('lion');
  expect(couldBe(scene, 'crow', 'deer')).not.toContain('chameleon');
});

test('whoever is seen in the sky can fly', () => {
  expect(couldBe(inMeeting().nextRound(), 'crow', 'eagle')).toEqual(['eagle', 'mallard', 'plover']);
});

test('whoever is seen in one area two rounds running lives there', () => {
  const scene = inMeeting().nextRound().nextRound();
  expect(couldBe(scene, 'otter', 'plover')).toEqual(['crocodile', 'plover']);
});

test('whoever is missing from an area two rounds running lives elsewhere', () => {
  const scene = inMeeting()
    .nextRound({ forest: ['eagle'] })
    .nextRound({ forest: ['crow'] });
  expect(couldBe(scene, 'rabbit', 'deer')).not.toContain('snake');
});

test('a killer outranks its victim, and is not the snake', () => {
  const scene = inMeeting().nextRound().attack('lion', 'deer');
  expect(couldBe(scene, 'hyena', 'lion')).toEqual(['crocodile', 'eagle', 'lion']);
  expect(couldBe(scene, 'hyena', 'deer')).not.toContain('snake');
});

test('a tie shows two animals of no rank, where the alliance cannot have gathered', () => {
  const scene = inMeeting().nextRound().attack('otter', 'plover');
  expect(couldBe(scene, 'otter', 'plover')).toEqual([
    'chameleon',
    'crow',
    'deer',
    'mallard',
    'plover',
    'rabbit',
    'rat',
  ]);
});

test('whoever starves in round 1 was the lion', () => {
  expect(couldBe(inMeeting().nextRound().toMove(), 'crow', 'lion')).toEqual(['lion']);
});

test('whoever went without a meal in round 1 and lives is not the lion', () => {
  const scene = inMeeting().nextRound().attack('lion', 'deer').toMove();
  expect(couldBe(scene, 'hyena', 'lion')).toEqual(['lion']);
});

test('the true role is never ruled out, under any ruleset', async () => {
  const property = fc.property(anyRuleset, fc.string(), fc.nat(), (ruleset, seed, cut) => {
    const setup = { ruleset, seed, people: [], at: 0 };
    const { inputs } = playUntil(openTable(setup), 0, 0, takeRandomTurn);
    // Just before the last hunger check, when most is known, and at any other moment.
    for (const length of [inputs.length - 2, cut % inputs.length]) {
      const game = replayInputs(setup, inputs.slice(0, length));
      for (const { seat } of game.players) {
        const possible = possibleRoles(view(game, seat));
        expect(game.players.filter(({ role }, index) => !possible[index]?.includes(role))).toEqual([]);
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 120 });
});
