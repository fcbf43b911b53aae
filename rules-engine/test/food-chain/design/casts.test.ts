import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  checkCast,
  checkCastSheet,
  describeProblem,
  enabledCasts,
  hashRuleset,
  holdsCasts,
  SHIPPED_DESIGN,
  shippedRuleset,
  warningsAbout,
  withCastFields,
  withCastRuleset,
  writeCastSheet,
} from '../../../src/food-chain/design/index.ts';
import { roleOf } from '../../../src/food-chain/index.ts';
import { castFor } from '../../../src/food-chain/model/cast.ts';
import { ROLES_CSV } from '../kit.ts';

const TRIAL = {
  nameKo: '시험',
  nameEn: 'Trial',
  animals: 'lion, hyena, deer, rabbit, goat',
  changes: 'lion.starvesAfter=2, rounds=3, closed=sky, river',
  enabled: true,
};
const designWith = (fields, roles = {}) => ({
  ...SHIPPED_DESIGN,
  roles: { ...SHIPPED_DESIGN.roles, ...roles },
  casts: { trial: { ...TRIAL, ...fields } },
});
const check = (fields, roles) => checkCast(designWith(fields, roles), 'trial');
const errorsIn = (fields, roles) => check(fields, roles).error.map((problem) => describeProblem(problem).en);
const { ruleset } = check({}).value;

test('a cast seats its animals, disabled ones too, and changes their fields and the settings', () => {
  expect(ruleset.roles.map(({ id }) => id)).toEqual(['deer', 'goat', 'hyena', 'lion', 'rabbit']);
  expect(roleOf(ruleset, 'lion')).toMatchObject({ starvesAfter: 2, rank: 1 });
  expect(ruleset.settings).toMatchObject({ rounds: 3, closed: ['river', 'sky'], roundSeconds: 60 });
});

test.each([
  { animals: ['Goat', '사자', 'hyena', ' deer ', 'RABBIT', ''] },
  { animals: 'lion hyena deer\nrabbit;goat,' },
  { animals: '사자, 하이에나, 사슴, 토끼, 염소'.normalize('NFD'), enabled: '예' },
  { changes: 'rounds=3 lion.starvesAfter=2 closed=river sky' },
  { changes: 'Lion starves_after = 2\r\nsettings.rounds: 3\r\nclosed = 하늘, 강\r\n' },
  { changes: '사자.starvesAfter＝２；rounds=3,0，closed=sky+river' },
  { changes: ['lion.starvesAfter=2', 'closed=sky,river', 'rounds=3', null] },
  { changes: { lion: { starvesAfter: 2 }, rounds: '3', closed: ['sky', 'river'] } },
])('%j reads as the clean cast does', (fields) => {
  expect(check(fields).value?.ruleset).toEqual(ruleset);
});

test.each([
  [{ animals: 'lion, hyena, deer, rabbit, dodo' }, 'animals = "dodo": There is no such role'],
  [{ animals: 'lion, hyena, deer, rabbit, 사자' }, 'animals = "사자": This animal is named twice'],
  [{ animals: 'lion, hyena' }, 'The number of animals is 2. Allowed: a list of 5 to 20'],
  [{ animals: 'x,'.repeat(100_000) }, 'The number of animals is 100000'],
  [
    { changes: 'lion.home=desert' },
    'changes = "lion.home=desert": This value cannot be used. Allowed: one of river',
  ],
  [{ changes: 'lion.hom=forest' }, 'A cast can change no such field'],
  [{ changes: 'paused=true' }, 'A cast can change no such field'],
  [{ changes: 'eagle.rank=1' }, 'That animal is not in this cast. Allowed: lion, hyena'],
  [{ changes: 'rounds=3, rounds=4' }, 'changed twice'],
  [{ changes: 'three rounds' }, 'cannot be read as a change'],
  [{ changes: 'rounds=3;'.repeat(2000) }, 'up to 10000 characters'],
  [
    { changes: 'closed=forest', animals: 'lion, hyena, deer, rabbit, otter' },
    'keeps roles/rabbit, home = "forest". No animal can live in a closed',
  ],
  [
    { animals: 'lion, snake, deer, rabbit, goat' },
    'keeps roles/snake, winArgument = 9. This needs a number of deaths',
  ],
  [{ chnages: '' }, 'chnages = "": There is no such field'],
  [{ nameEn: undefined }, 'nameEn: The field is missing'],
])('mistake %# is named, with what is allowed', (fields, message) => {
  expect(errorsIn(fields)).toEqual([expect.stringMatching(/^casts\/trial, /)]);
  expect(errorsIn(fields)[0]).toContain(message);
});

test("a role's own mistake is named at the role, unless the cast changes that field", () => {
  const roles = { lion: { ...SHIPPED_DESIGN.roles.lion, rank: 'top' } };
  expect(errorsIn({}, roles)).toEqual([expect.stringMatching(/^roles\/lion, rank/)]);
  expect(check({ changes: 'lion.rank=1' }, roles).ok).toBe(true);
});

test('no cast may take the id of the rulebook', () => {
  expect(checkCast({ ...SHIPPED_DESIGN, casts: { rulebook: TRIAL } }, 'rulebook').error).toMatchObject([
    { field: 'id' },
  ]);
});

test('whatever is put in whichever field, the answer is a cast or a list of problems', async () => {
  const property = fc.property(
    fc.constantFrom(...Object.keys(TRIAL)),
    fc.anything({ withDate: true }),
    (field, value) => {
      const checked = check({ [field]: value });
      expect(checked.ok || checked.error.length > 0).toBe(true);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('an alliance of one draws a warning', () => {
  expect(warningsAbout(ruleset)).toEqual([]);
  expect(warningsAbout(check({ changes: 'deer.allied=no' }).value.ruleset)[0].en).toContain(
    'one member, rabbit',
  );
});

describe('editing', () => {
  const edit = (fields) => withCastFields(designWith({}), 'trial', fields);

  test('a change joins the others, replaces its like, and goes once it is the usual value', () => {
    const { changes } = edit({ 'goat.strays': 2, rounds: 5, 'lion.starvesAfter': 1 }).value.casts.trial;
    expect(changes).toBe('closed=sky, river; goat.strays=2; rounds=5');
  });

  test('an edit that adds a problem is refused', () => {
    expect(edit({ 'goat.home': 'river' }).error).toMatchObject([{ value: '"goat.home=river"' }]);
  });

  test.each(['rulebook', ...enabledCasts(SHIPPED_DESIGN)])(
    'a cast can be set to the very ruleset of %s',
    (id) => {
      const restored = withCastRuleset(designWith({}), 'trial', shippedRuleset(id)).value;
      expect(hashRuleset(checkCast(restored, 'trial').value.ruleset)).toBe(hashRuleset(shippedRuleset(id)));
    },
  );

  test('a sheet of casts comes back meaning the same, and its errors name their rows', () => {
    const typed = {
      animals: TRIAL.animals.split(', '),
      changes: { lion: { starvesAfter: 2 }, rounds: 3, closed: ['sky', 'river'] },
    };
    const csv = writeCastSheet(designWith(typed).casts);
    expect([holdsCasts(csv), holdsCasts(ROLES_CSV)]).toEqual([true, false]);
    expect(check(checkCastSheet(csv, SHIPPED_DESIGN).value.casts.trial).value.ruleset).toEqual(ruleset);
    expect(checkCastSheet(csv.replace('goat', 'dodo'), SHIPPED_DESIGN).error).toMatchObject([{ row: 2 }]);
  });
});

describe('the shipped casts', () => {
  const ids = enabledCasts(SHIPPED_DESIGN);
  const casts = ['rulebook', ...ids].map((id) => ({ id, seats: shippedRuleset(id).roles.length }));

  test('each seats as many as its id says, and draws no warning', () => {
    expect(ids).toHaveLength(11);
    for (const id of ids) {
      expect(shippedRuleset(id).roles, id).toHaveLength(Number(id.split('-')[1]));
      expect(warningsAbout(shippedRuleset(id)), id).toEqual([]);
    }
  });

  test.each([
    [1, 'seats-5'],
    [6, 'seats-6'],
    [13, 'rulebook'],
    [14, 'seats-16'],
    [30, 'seats-16'],
  ])('%i people are offered %s', (people, id) => {
    expect(castFor(casts, people).id).toBe(id);
  });

  test('a designer’s cast is offered unasked only where no usual one has as few seats', () => {
    const more = [{ id: 'a-test', seats: 6 }, { id: 'mine', seats: 14 }, ...casts];
    expect([6, 14].map((people) => castFor(more, people).id)).toEqual(['seats-6', 'mine']);
  });
});
