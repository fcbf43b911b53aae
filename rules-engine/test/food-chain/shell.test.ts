import { expect, test } from 'vitest';
import { possibleRoles } from '../../src/food-chain/bots/index.ts';
import { checkDesign, DEFAULT_SETTINGS, hashRuleset } from '../../src/food-chain/design/index.ts';
import { playScenario, readScenario } from '../../src/food-chain/scenario/index.ts';
import { gameSchema } from '../../src/food-chain/stored/game-schema.ts';
import { dealt, edited, ROLES, RULEBOOK, withTraits } from './kit.ts';
import RELEASED_NICKNAMES from './released-nicknames.json' with { type: 'json' };

const WITH_TURTLE = edited({ turtle: { enabled: true } }).value;

const inMove = (ruleset = WITH_TURTLE) => dealt({}, ruleset).toMove();
const withdrawn = (areas) => inMove().use('turtle', 'shell', true).nextRound(areas);
const shellOf = (game) => game.view('turtle').me.abilities.shell;

test('an attack on a withdrawn turtle does nothing, and is spent', () => {
  const game = withdrawn().attack('crocodile', 'turtle');
  expect([game.dead(), game.view('crocodile').me.attacksLeft]).toEqual([[], 0]);
  expect(inMove().nextRound().attack('crocodile', 'turtle').dead()).toEqual(['turtle']);
});

test('a withdrawn turtle cannot attack', () => {
  expect(withdrawn().attack('turtle', 'otter').refusal).toBe('attack-blocked');
  expect(withdrawn().view('turtle')).toMatchObject({ me: { attacksLeft: 0 }, legal: { attack: [] } });
  expect(withdrawn().nextRound().attack('turtle', 'otter').refusal).toBeNull();
});

test('the shell is spent as the round opens, attacked or not, and lasts that round', () => {
  const game = withdrawn().toMove();
  expect(game.use('turtle', 'shell', true).refusal).toBe('used-up');
  expect(game.view('turtle').legal.use).toEqual({});
  expect(game.nextRound().attack('crocodile', 'turtle').dead()).toContain('turtle');
});

test('it may change its mind until the move ends, at no cost', () => {
  const game = inMove().use('turtle', 'shell', true).use('turtle', 'shell', false).nextRound();
  expect(shellOf(game)).toEqual({ left: 1, asked: false, withdrawn: false, spentIn: [] });
  expect(shellOf(inMove())).toEqual(shellOf(game));
});

test('only a living animal with a shell withdraws, and only during a move', () => {
  expect(inMove().use('otter', 'shell', true).refusal).toBe('not-your-ability');
  expect(inMove().use('turtle', 'shell', 'lion').refusal).toBe('malformed');
  expect(dealt({}, WITH_TURTLE).use('turtle', 'shell', true).refusal).toBe('wrong-phase');
  expect(inMove().nextRound().use('turtle', 'shell', true).refusal).toBe('wrong-phase');
  expect(
    inMove().nextRound().attack('crocodile', 'turtle').toMove().use('turtle', 'shell', true).refusal,
  ).toBe('dead');
});

test('nobody is told until the results, and the shell looks like a tie', () => {
  const [hidden, open] = [withdrawn(), inMove().nextRound()].map((game) => game.attack('otter', 'turtle'));
  expect(hidden.view('otter')).toEqual(open.view('otter'));
  const { abilities } = hidden.until('blame').view('otter').results[hidden.seat('turtle') - 1];
  expect(abilities.shell.spentIn).toEqual([1]);
});

test('venom is checked before the shell', () => {
  const game = inMove(withTraits({ snake: { shells: 1 } }))
    .use('snake', 'shell', true)
    .nextRound();
  expect(game.attack('rat', 'snake').dead()).toEqual(['rat']);
});

test('a withdrawn ally counts as gathered, and a withdrawn predator still starves', () => {
  const game = inMove(withTraits({ deer: { shells: 1 }, lion: { shells: 1 } }))
    .use('deer', 'shell', true)
    .use('lion', 'shell', true)
    .nextRound({ river: ['deer', 'rabbit', 'mallard'] });
  expect(game.attack('crocodile', 'otter').toMove().dead()).toEqual(['lion']);
});

test('the notebook knows that a predator ties only with the turtle, and that a tie now proves less', () => {
  const couldBe = (game, viewer, animal) => possibleRoles(game.view(viewer))[game.seat(animal) - 1];
  const game = withdrawn({ forest: ['otter'] }).attack('crocodile', 'turtle');
  expect(couldBe(game, 'crocodile', 'turtle')).toEqual(['turtle']);
  expect(couldBe(game, 'plover', 'crocodile')).toEqual(expect.arrayContaining(['crocodile', 'otter']));
});

test('a bot withdraws when it is forced home, and in the last round at the latest', () => {
  const withdraws = (game) => shellOf(game.toMove().play('turtle', 0)).asked;
  expect(withdraws(inMove())).toBe(false);
  expect(withdraws(inMove().nextRound({ field: ['turtle'] }))).toBe(true);
  expect(withdraws(inMove().nextRound().nextRound())).toBe(false);
  expect(withdraws(inMove().nextRound().nextRound().nextRound())).toBe(true);
});

test('a scenario file can seat the turtle and withdraw it', () => {
  const round = {
    withdraw: ['turtle'],
    attacks: [
      ['turtle', 'otter'],
      ['crocodile', 'turtle'],
    ],
  };
  const { rounds } = playScenario(
    readScenario({ animals: ['turtle'], rounds: [round, round] }, RULEBOOK).value,
    RULEBOOK,
  );
  expect(rounds.slice(0, 2).map(({ attacks }) => attacks)).toEqual([
    ['refused', 'nothing'],
    ['nothing', 'kill'],
  ]);
  expect(readScenario({ rounds: [round] }, RULEBOOK).error[0]).toContain('found "turtle"');
});

test("the first release's settings keep their hash, and a role document may leave the field out", () => {
  const released = edited({ settings: { nicknames: RELEASED_NICKNAMES } }).value;
  expect(hashRuleset(released)).toBe('58f500702c77e2cb');
  const { shells, ...older } = ROLES.lion;
  expect(shells).toBe(0);
  expect(checkDesign({ roles: { ...ROLES, lion: older }, settings: DEFAULT_SETTINGS }).value).toEqual(
    RULEBOOK,
  );
});

test('a game with a turtle is stored with its shell', () => {
  const { game } = withdrawn();
  expect(gameSchema.parse(JSON.parse(JSON.stringify(game)))).toEqual(game);
});
