import { expect, test } from 'vitest';
import { dealt, inRound, RULEBOOK } from './kit.ts';

const lionLives = () =>
  dealt()
    .predict('crow', 'rat')
    .nextRound({ field: ['rat'] })
    .attack('lion', 'rat')
    .attack('eagle', 'crow')
    .nextRound()
    .attack('lion', 'deer')
    .nextRound({ field: ['rabbit'] })
    .attack('lion', 'rabbit')
    .nextRound({ field: ['otter'] })
    .attack('lion', 'otter');

test('the hyena wins, even dead, when the lion is dead', () => {
  const game = dealt().predict('crow', 'lion').until('blame');
  expect(game.winners()).toEqual(['chameleon', 'deer', 'hyena', 'mallard', 'otter', 'rabbit']);
});

test('the rat wins with the lion and the crow with its pick, dead or not', () => {
  expect(lionLives().until('blame').winners()).toEqual(['chameleon', 'crow', 'lion', 'mallard', 'rat']);
});

test('the plover wins with the crocodile', () => {
  const game = inRound().nextRound().attack('crocodile', 'plover').nextRound().attack('crocodile', 'otter');
  expect(game.until('blame').winners()).toEqual(expect.arrayContaining(['crocodile', 'plover']));
});

test('the snake needs nine dead, of any cause', () => {
  const eight = lionLives().until('blame');
  const nine = lionLives().attack('chameleon', 'snake').until('blame');
  expect([eight.dead().length, eight.winners().includes('snake')]).toEqual([8, false]);
  expect([nine.dead().length, nine.winners().includes('snake')]).toEqual([9, true]);
});

test('wins that lean only on each other are no wins', () => {
  const follower = { win: { kind: 'role-wins', role: 'crow' } };
  const roles = RULEBOOK.roles.map((role) => (role.id === 'rat' ? { ...role, ...follower } : role));
  const game = dealt({}, { ...RULEBOOK, roles })
    .predict('crow', 'rat')
    .until('blame');
  expect(game.winners()).toEqual(['chameleon', 'deer', 'hyena', 'mallard', 'otter', 'rabbit']);
});

test('every animal is shown when blame time opens, and not before', () => {
  expect(lionLives().view('rat').results).toBeNull();
  expect(
    lionLives()
      .wait()
      .view('rat')
      .results.map(({ role }) => role)
      .sort(),
  ).toEqual(RULEBOOK.roles.map(({ id }) => id));
});
