import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { possibleRoles } from '../../../src/food-chain/bots/index.ts';
import { takeRandomTurn } from '../../../src/food-chain/bots/act/random-player.ts';
import { advance } from '../../../src/food-chain/table/advance.ts';
import { openTable, replayInputs } from '../../../src/food-chain/table/index.ts';
import { view } from '../../../src/food-chain/index.ts';
import { anyRuleset } from './rulesets.ts';
import { Script } from './script.ts';

const couldBe = (script: Script, viewer: string, role: string) =>
  possibleRoles(script.view(viewer))[script.seat(role) - 1];

test('at first, a player knows their own animal, and that nobody else is it', () => {
  const script = new Script();
  expect(couldBe(script, 'deer', 'deer')).toEqual(['deer']);
  expect(couldBe(script, 'deer', 'lion')).toHaveLength(12);
  expect(couldBe(script, 'deer', 'lion')).not.toContain('deer');
});

test('a peek may have shown the chameleon, unless the chameleon is the one who peeked', () => {
  const script = new Script().peek('deer', 'lion').peek('chameleon', 'lion');
  expect(couldBe(script, 'deer', 'lion')).toEqual(['chameleon', 'lion']);
  expect(couldBe(script, 'chameleon', 'lion')).toEqual(['lion']);
});

test('two players seen as one animal are that animal and the chameleon, so nobody else is either', () => {
  const script = new Script().send('chameleon', { type: 'disguise', role: 'lion' });
  script.peek('crow', 'lion').peek('crow', 'chameleon');
  expect(couldBe(script, 'crow', 'deer')).not.toContain('lion');
  expect(couldBe(script, 'crow', 'deer')).not.toContain('chameleon');
});

test('whoever is seen in the sky can fly', () => {
  expect(couldBe(new Script().round(), 'crow', 'eagle')).toEqual(['eagle', 'mallard', 'plover']);
});

test('whoever is seen in one area two rounds running lives there', () => {
  const script = new Script().round().round();
  expect(couldBe(script, 'otter', 'plover')).toEqual(['crocodile', 'plover']);
});

test('whoever is missing from an area two rounds running lives elsewhere', () => {
  const script = new Script().round({ eagle: 'forest' }).round({ crow: 'forest' });
  expect(couldBe(script, 'rabbit', 'deer')).not.toContain('snake');
});

test('a killer outranks its victim, and is not the snake', () => {
  const script = new Script().round().attack('lion', 'deer');
  expect(couldBe(script, 'hyena', 'lion')).toEqual(['crocodile', 'eagle', 'lion']);
  expect(couldBe(script, 'hyena', 'deer')).not.toContain('snake');
});

test('a tie shows two animals of no rank, where the alliance cannot have gathered', () => {
  const script = new Script().round().attack('otter', 'plover');
  expect(couldBe(script, 'otter', 'plover')).toEqual([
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
  expect(couldBe(new Script().round().toMove(), 'crow', 'lion')).toEqual(['lion']);
});

test('whoever went without a meal in round 1 and lives is not the lion', () => {
  const script = new Script().round().attack('lion', 'deer').toMove();
  expect(couldBe(script, 'hyena', 'lion')).toEqual(['lion']);
});

test('the true role is never ruled out, under any ruleset', async () => {
  const property = fc.property(anyRuleset, fc.string(), fc.nat(), (ruleset, seed, cut) => {
    const setup = { ruleset, seed, people: [], at: 0 };
    const { inputs } = advance(openTable(setup), 0, 0, takeRandomTurn);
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
