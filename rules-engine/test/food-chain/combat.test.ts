import { expect, test } from 'vitest';
import { DEATH_CAUSES, VERDICTS } from '../../src/food-chain/rules/verdict.ts';
import { dealt, edited, inMeeting, inRound } from './kit.ts';

const outcomes = (game, witness) => game.events(witness, 'attack').map(({ outcome }) => outcome);

test('the stronger attacker kills, and has eaten', () => {
  const game = inRound().attack('lion', 'hyena');
  expect([game.dead(), game.view('lion').me.ate]).toEqual([['hyena'], true]);
});

test('the weaker attacker dies, and its target has eaten and keeps its own attack', () => {
  const game = inRound().attack('deer', 'lion');
  expect(game.dead()).toEqual(['deer']);
  expect(game.view('lion').me).toMatchObject({ ate: true, attacksLeft: 1 });
});

test('whoever attacks the snake dies, and the snake lives', () => {
  const game = inRound({ forest: ['lion'] }).attack('lion', 'snake');
  expect([game.dead(), outcomes(game, 'rat')]).toEqual([['lion'], ['backfire']]);
});

test('the snake cannot attack', () => {
  expect(inRound().attack('snake', 'rat').refusal).toBe('cannot-attack');
  expect(inRound().view('snake').legal.attack).toEqual([]);
});

test('nothing comes of equals, and the attack is spent', () => {
  const game = inRound().attack('rat', 'rabbit');
  expect([game.dead(), outcomes(game, 'rat')]).toEqual([[], ['nothing']]);
  expect(game.attack('rat', 'chameleon').refusal).toBe('no-attacks-left');
});

test('a refused attack is not spent, and nobody hears of it', () => {
  const game = inRound().attack('hyena', 'deer');
  const refused = ['lion', 'deer', 'otter'].map((target) => game.attack('lion', target));
  expect(refused.map(({ refusal }) => refusal)).toEqual(['self', 'target-dead', 'target-absent']);
  expect(game.attack('deer', 'lion').refusal).toBe('dead');
  expect(inMeeting().attack('lion', 'deer').refusal).toBe('wrong-phase');
});

test('attacks come back each round, as many as the setting gives', () => {
  const game = inRound({ forest: ['lion'] }, { attacksPerRound: 2 })
    .attack('lion', 'rat')
    .attack('lion', 'rabbit');
  expect(game.attack('lion', 'chameleon').refusal).toBe('no-attacks-left');
  expect(game.nextRound().view('lion').me.attacksLeft).toBe(2);
});

test('the area sees the attack, and everyone else only the death', () => {
  const game = inRound().attack('lion', 'deer').attack('rat', 'rabbit');
  const [lion, deer] = [game.seat('lion'), game.seat('deer')];
  for (const witness of ['hyena', 'deer']) {
    expect(game.view(witness).events.at(-1)).toMatchObject({ attacker: lion, target: deer, outcome: 'kill' });
  }
  expect(game.events('otter', 'attack')).toEqual([]);
  expect(game.view('otter').events.at(-1)).toEqual({
    type: 'died',
    seat: deer,
    afterRound: false,
    round: 1,
    at: 70_000,
  });
});

test('the dead read later deaths, and see nothing more of their area', () => {
  const game = inRound().attack('hyena', 'deer').attack('lion', 'hyena');
  expect(outcomes(game, 'deer')).toHaveLength(1);
  expect(game.events('deer', 'died').map(({ seat }) => game.animal(seat))).toEqual(['hyena']);
  expect(game.view('deer')).toMatchObject({ company: [], results: null });
});

test('only a living animal that can attack has attacks left, and only in a round', () => {
  const game = inRound().attack('lion', 'deer');
  expect(['hyena', 'deer', 'snake'].map((animal) => game.view(animal).me.attacksLeft)).toEqual([1, 0, 0]);
  expect(inMeeting().view('hyena').me.attacksLeft).toBe(0);
});

test('the dead are told when and by whom, and the cause waits for the results', () => {
  const game = inRound({ forest: ['lion'] })
    .attack('lion', 'snake')
    .attack('hyena', 'deer')
    .attack('crow', 'eagle');
  expect(game.view('lion').me.death).toEqual({ round: 1, by: game.seat('snake') });
  expect([game.view('snake').me.ate, game.view('eagle').me.ate]).toEqual([false, true]);
  const { results } = game.until('blame').view('rat');
  const causes = ['lion', 'deer', 'crow', 'crocodile'].map(
    (animal) => results[game.seat(animal) - 1].death.cause,
  );
  expect(causes).toEqual(['venom', 'eaten', 'backfire', 'starved']);
});

test('attacks are judged, and deaths counted, in the order of the rules', () => {
  expect(VERDICTS.slice(0, 2).map(({ reason }) => reason)).toEqual(['venom', 'alliance']);
  expect(VERDICTS.slice(-3).map(({ reason }) => reason)).toEqual(['stronger', 'weaker', 'equal']);
  expect(DEATH_CAUSES).toEqual(['eaten', 'backfire', 'venom', 'starved']);
});

test('a snake whose venom field is left empty can be eaten', () => {
  const game = dealt({}, edited({ snake: { venomous: '' } }).value).nextRound({ forest: ['lion'] });
  expect(game.attack('lion', 'snake').dead()).toEqual(['snake']);
});
