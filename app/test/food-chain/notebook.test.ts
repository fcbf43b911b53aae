import { possibleRoles } from '@food-chain/rules-engine/food-chain/bots';
import { expect, test } from 'vitest';
import { inMeeting, inRound } from '../../../rules-engine/test/food-chain/kit.ts';
import { entryFor, markOf } from '../../src/lib/food-chain/table/notebook.ts';

function entry(game, reader, about, { messages = [], guess } = {}) {
  const view = game.view(reader);
  const seat = game.seat(about);
  return entryFor(seat, { view, possibleRoles: possibleRoles(view), messages, guesses: { [seat]: guess } });
}

test('a peek leaves open that it saw the chameleon', () => {
  const noted = entry(inMeeting().peek('deer', 'lion'), 'deer', 'lion');
  expect(noted.possible.map(({ id }) => id)).toEqual(['chameleon', 'lion']);
  expect(markOf(noted)).toMatchObject({ role: { id: 'lion' }, source: 'peeked' });
});

test('a guess is drawn over a peek, but not over a certainty', () => {
  const game = inMeeting().peek('deer', 'lion').peek('chameleon', 'lion');
  expect(markOf(entry(game, 'deer', 'lion', { guess: 'chameleon' }))).toMatchObject({
    role: { id: 'chameleon' },
    source: 'guess',
  });
  expect(markOf(entry(game, 'chameleon', 'lion', { guess: 'rat' }))).toMatchObject({
    role: { id: 'lion' },
    source: 'sure',
  });
});

test('a stored guess at an animal that is not in the game marks nothing', () => {
  expect(markOf(entry(inMeeting(), 'deer', 'lion', { guess: 'unicorn' }))).toBeNull();
});

test('only the latest claim of the player themselves is noted, and it rules nothing out', () => {
  const game = inMeeting();
  const claim = (animal, role) => ({
    seat: game.seat(animal),
    signals: [{ kind: 'i-am', role }],
    delivery: 'sent',
  });
  const messages = [claim('lion', 'rat'), claim('lion', 'otter'), claim('crow', 'eagle')];
  const noted = entry(game, 'deer', 'lion', { messages });
  expect(noted.claim.id).toBe('otter');
  expect(noted.possible).toHaveLength(12);
});

test('a claim that is taken back is no longer noted', () => {
  const game = inMeeting();
  const signals = [
    { kind: 'i-am', role: 'rat' },
    { kind: 'i-am-not', role: 'rat' },
  ];
  const messages = [{ seat: game.seat('lion'), signals, delivery: 'sent' }];
  expect(entry(game, 'deer', 'lion', { messages }).claim).toBeUndefined();
});

test('a meeting in the sky is noted, and leaves only fliers', () => {
  const noted = entry(inRound({ sky: ['plover'] }), 'crow', 'plover');
  expect(noted.met).toMatchObject([{ round: 1, area: 'sky' }]);
  expect(noted.possible.map(({ id }) => id)).toEqual(['eagle', 'mallard', 'plover']);
});
