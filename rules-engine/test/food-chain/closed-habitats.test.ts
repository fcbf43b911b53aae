import { expect, test } from 'vitest';
import { possibleRoles } from '../../src/food-chain/bots/index.ts';
import { hashRuleset } from '../../src/food-chain/design/index.ts';
import { dealt, edited, RULEBOOK } from './kit.ts';

const grounded = { eagle: { home: 'field' }, crow: { home: 'forest' }, mallard: { home: 'river' } };
const closing = (closed) => edited({ ...grounded, settings: { closed } });
const meeting = dealt({}, closing('sky').value);

test('nobody enters a closed habitat, and everyone knows of it', () => {
  expect(meeting.move('eagle', 'sky').refusal).toBe('closed');
  expect(meeting.move('lion', 'sky').refusal).toBe('closed');
  expect(meeting.view('eagle')).toMatchObject({
    rules: { closed: ['sky'] },
    legal: { move: ['river', 'field', 'forest'] },
  });
});

test.each(['Sky', ' 하늘 ', ['sky'], 'sky, sky,'])('%j closes the sky', (typed) => {
  expect(closing(typed).value.settings.closed).toEqual(['sky']);
});

test.each(['desert', 'sky river field forest', 3, { sky: true }])('%j is refused', (typed) => {
  expect(closing(typed).error).toMatchObject([{ field: 'closed' }]);
});

test('no animal may live in a closed habitat', () => {
  const { error } = edited({ settings: { closed: 'sky' } });
  expect(error.map(({ document, field }) => `${document} ${field}`)).toEqual([
    'roles/crow home',
    'roles/eagle home',
    'roles/mallard home',
  ]);
});

test.each(['', '-', [], null])('closing %j leaves the hash as it was', (closed) => {
  expect(hashRuleset(edited({ settings: { closed } }).value)).toBe(hashRuleset(RULEBOOK));
});

test('with two habitats open, whoever is out of sight is in the other', () => {
  const homes = Object.fromEntries(
    RULEBOOK.roles.map(({ id, home }) => [id, { home: home === 'forest' ? home : 'field' }]),
  );
  const game = dealt({}, edited({ ...homes, settings: { closed: 'sky, river' } }).value)
    .nextRound()
    .nextRound();
  expect(possibleRoles(game.view('rat'))[game.seat('deer') - 1]).not.toContain('snake');
  expect(game.toMove().view('deer').legal.move).toEqual(['field', 'forest']);
});
