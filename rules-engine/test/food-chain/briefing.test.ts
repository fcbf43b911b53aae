import { expect, test } from 'vitest';
import { briefingOf, roleOf } from '../../src/food-chain/index.ts';
import { edited, RULEBOOK } from './kit.ts';

const ids = (roles) => roles.map(({ id }) => id).join(' ');

function brief(animal, { roles, settings } = RULEBOOK) {
  const { helpers, hunters, firstStep } = briefingOf({ roles, rules: settings }, roleOf({ roles }, animal));
  const step = [firstStep.kind, firstStep.area ?? firstStep.role?.id, ids(firstStep.shun ?? [])];
  return [ids(helpers), ids(hunters), step.filter(Boolean).join(' ')];
}

const PREDATORS = 'crocodile eagle hyena lion';

test.each([
  ['lion', 'rat', 'hyena', 'hunt river snake'],
  ['crocodile', 'plover', 'lion', 'hunt forest snake'],
  ['hyena', 'snake', 'crocodile eagle lion', 'expose lion'],
  ['snake', PREDATORS, '', 'lure'],
  ['rat', 'lion', 'crocodile eagle hyena', 'serve lion'],
  ['crow', '', PREDATORS, 'predict'],
  ['chameleon', '', PREDATORS, 'disguise snake'],
  ['mallard', 'deer otter rabbit', PREDATORS, 'gather forest'],
  ['deer', 'mallard otter rabbit', PREDATORS, 'gather forest'],
])("the rulebook's %s is helped by [%s], hunted by [%s], and should first %s", (animal, ...expected) => {
  expect(brief(animal)).toEqual(expected);
});

test('a briefing follows the cast, and not the names of its animals', () => {
  const cast = edited({
    snake: { enabled: false },
    rat: { winArgument: 'eagle' },
    hyena: { winArgument: 'crocodile' },
    vulture: { enabled: true },
    goat: { enabled: true },
    raccoon: { enabled: true },
  }).value;
  expect(brief('lion', cast)).toEqual(['', '', 'hunt forest']);
  expect(brief('eagle', cast)[0]).toBe('rat');
  expect(brief('hyena', cast)).toEqual(['lion', 'crocodile eagle', 'expose crocodile']);
  expect(['chameleon', 'vulture', 'goat', 'raccoon'].map((animal) => brief(animal, cast)[2])).toEqual([
    'disguise lion',
    'scavenge field',
    'hide forest',
    'wager',
  ]);
});

test('nobody is sent to a closed habitat', () => {
  const roles = edited({ goat: { enabled: true } }).value.roles.map((role) =>
    role.home === 'forest' ? { ...role, home: 'river' } : role,
  );
  const cast = { roles, settings: { closed: ['forest'] } };
  expect(brief('goat', cast)[2]).toBe('hide river');
  for (const { id } of roles) expect(brief(id, cast)[2]).not.toContain('forest');
});
