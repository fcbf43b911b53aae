import { expect, test } from 'vitest';
import { dealt, edited, inRound, RULEBOOK, withTraits } from './kit.ts';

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
  const game = dealt({}, withTraits({ rat: { win: { kind: 'role-wins', role: 'crow' } } }))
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

test('each standing carries the fact that met or failed its goal', () => {
  const game = lionLives().until('blame');
  const reasonOf = (animal) => game.view('deer').results[game.seat(animal) - 1].reason;
  expect(['deer', 'hyena', 'rat', 'crow', 'snake'].map(reasonOf)).toEqual([
    { kind: 'fate', seat: game.seat('deer') },
    { kind: 'fate', seat: game.seat('lion') },
    { kind: 'result', seat: game.seat('lion') },
    { kind: 'result', seat: game.seat('rat') },
    { kind: 'deaths', count: 8 },
  ]);
});

test('the results reveal the disguise and the prediction', () => {
  const game = dealt().disguise('chameleon', 'lion').predict('crow', 'rat').until('blame');
  const revealed = (animal) => game.view('deer').results[game.seat(animal) - 1].abilities;
  expect(['chameleon', 'crow', 'otter'].map(revealed)).toEqual([
    { disguise: 'lion' },
    { prediction: game.seat('rat') },
    {},
  ]);
});

test.each([
  ['생존', '', { kind: 'survives' }],
  ['역할 사망', '사자', { kind: 'role-dead', role: 'lion' }],
  ['역할 승리', '사자', { kind: 'role-wins', role: 'lion' }],
  ['사망자 수', 3, { kind: 'deaths', count: 3 }],
  ['예측 적중', '', { kind: 'prediction-wins' }],
])('a designer may call a win condition %s', (winCondition, winArgument, win) => {
  const { roles } = edited({ crow: { winCondition, winArgument } }).value;
  expect(roles.find(({ id }) => id === 'crow').win).toEqual(win);
});
