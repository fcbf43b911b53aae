import { expect, test } from 'vitest';
import { playScenario, readScenario } from '../../src/food-chain/scenario/index.ts';
import { dealt, inMeeting, inRound, RULEBOOK } from './kit.ts';

const seenBy = (game, animal) => game.view(animal).me.peeks.map(({ seen }) => seen);

test('a peek shows the animal, to the peeker alone', () => {
  const before = inMeeting();
  const game = before.peek('rat', 'lion');
  expect(seenBy(game, 'rat')).toEqual(['lion']);
  expect(game.events('rat', 'peeked')).toMatchObject([{ target: game.seat('lion'), seen: 'lion' }]);
  expect(game.view('lion')).toEqual(before.view('lion'));
});

test('peeking opens ten seconds in', () => {
  expect(dealt().game.phase.peekOpensAt).toBe(10_000);
  expect(dealt().peek('rat', 'lion').refusal).toBe('peeks-not-open');
  expect(dealt({ peekOpensSeconds: 0 }).peek('rat', 'lion').refusal).toBeNull();
});

test('the crow has two peeks and everyone else one', () => {
  expect(inMeeting().peek('rat', 'lion').peek('rat', 'deer').refusal).toBe('no-peeks-left');
  const game = inMeeting().peek('crow', 'lion').peek('crow', 'deer').peek('crow', 'rat');
  expect([seenBy(game, 'crow'), game.refusal]).toEqual([['lion', 'deer'], 'no-peeks-left']);
});

test('peeking at oneself, or at a player twice, is refused and costs nothing', () => {
  const game = inMeeting().peek('crow', 'lion');
  expect(game.peek('crow', 'crow').refusal).toBe('self');
  expect(game.peek('crow', 'lion').refusal).toBe('already-peeked');
  expect(game.peek('crow', 'lion').view('crow').me.peeksLeft).toBe(1);
});

test('unused peeks lapse', () => {
  expect(inMeeting().wait().peek('rat', 'lion').refusal).toBe('wrong-phase');
  expect(inMeeting().wait().view('rat').me.peeksLeft).toBe(0);
});

test('the chameleon shows as whatever its disguise is at that moment', () => {
  const game = inMeeting()
    .disguise('chameleon', 'snake')
    .peek('lion', 'chameleon')
    .disguise('chameleon', 'lion')
    .peek('rat', 'chameleon');
  expect([seenBy(game, 'lion'), seenBy(game, 'rat')]).toEqual([['snake'], ['lion']]);
});

test('a disguise affects peeks only', () => {
  const game = dealt()
    .disguise('chameleon', 'snake')
    .nextRound({ forest: ['lion'] });
  expect(game.attack('lion', 'chameleon').dead()).toEqual(['chameleon']);
});

test('only the chameleon disguises, as another animal, in the meeting', () => {
  expect(dealt().disguise('rat', 'lion').refusal).toBe('not-your-ability');
  expect(dealt().disguise('chameleon', 'chameleon').refusal).toBe('own-role');
  expect(dealt().disguise('chameleon', 'dodo').refusal).toBe('no-such-role');
  expect(inRound().disguise('chameleon', 'lion').refusal).toBe('wrong-phase');
});

test('the crow may change its prediction after peeking', () => {
  const game = inMeeting().predict('crow', 'rat').peek('crow', 'deer').predict('crow', 'deer');
  expect(game.view('crow').me.abilities.prediction).toBe(game.seat('deer'));
});

test('only the crow predicts, of another player, in the meeting', () => {
  expect(dealt().predict('rat', 'lion').refusal).toBe('not-your-ability');
  expect(dealt().predict('crow', 'crow').refusal).toBe('self');
  expect(dealt().use('crow', 'prediction', 14).refusal).toBe('no-such-player');
  expect(inRound().predict('crow', 'lion').refusal).toBe('wrong-phase');
});

test('a scenario file sets the disguise and the prediction', () => {
  const meeting = { disguise: 'snake', prediction: 'deer', peeks: [['rat', 'chameleon']] };
  const { peeks, winners } = playScenario(readScenario({ meeting }, RULEBOOK).value, RULEBOOK);
  expect([peeks, winners.includes('crow')]).toEqual([['snake'], true]);
});
