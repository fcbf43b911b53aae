import { describe, expect, test } from 'vitest';
import { possibleRoles } from '../../src/food-chain/bots/index.ts';
import { inRound } from './kit.ts';

const GATHERED = { forest: ['deer', 'otter', 'mallard', 'lion', 'eagle'] };

test('no attack kills the four when they open a round together', () => {
  expect(inRound(GATHERED).attack('lion', 'deer').dead()).toEqual([]);
});

test('the shield covers members only', () => {
  expect(inRound(GATHERED).attack('lion', 'rat').dead()).toEqual(['rat']);
});

test('three together have no shield, even when the fourth is dead', () => {
  expect(
    inRound({ forest: ['deer', 'otter', 'lion'] })
      .attack('lion', 'deer')
      .dead(),
  ).toEqual(['deer']);
  const game = inRound().attack('lion', 'deer').nextRound(GATHERED);
  expect(game.attack('lion', 'otter').dead()).toEqual(['deer', 'otter']);
});

test('a member who attacks a predator dies, and the rest keep the shield for that round', () => {
  expect(inRound(GATHERED).attack('otter', 'lion').attack('eagle', 'deer').dead()).toEqual(['otter']);
});

describe("under the survivors' rule", () => {
  const SURVIVORS = { allianceRule: 'survivors', attacksPerRound: 12 };

  test('the living are shielded from the moment they are all in one area', () => {
    const game = inRound({ forest: ['deer', 'mallard', 'lion'] }, SURVIVORS);
    expect(game.attack('lion', 'deer').dead()).toEqual(['deer']);
    expect(game.attack('crocodile', 'otter').attack('lion', 'deer').dead()).toEqual(['otter']);
  });

  test('the last one alone is shielded, though its own attack can backfire', () => {
    const game = inRound({ forest: ['lion'] }, SURVIVORS)
      .attack('crocodile', 'otter')
      .attack('hyena', 'deer')
      .attack('eagle', 'mallard');
    expect(game.attack('lion', 'rabbit').dead()).not.toContain('rabbit');
    expect(game.attack('rabbit', 'lion').dead()).toContain('rabbit');
  });
});

test('a tie may be a shield, for all that a witness knows, only if the rule could have shielded that few', () => {
  const attackerMayBeLion = (allianceRule) => {
    const game = inRound({ sky: ['plover'], river: ['rat'] }, { allianceRule }).attack('rat', 'otter');
    return possibleRoles(game.view('crocodile'))[game.seat('rat') - 1].includes('lion');
  };
  expect(['all-alive', 'survivors'].map(attackerMayBeLion)).toEqual([false, true]);
});
