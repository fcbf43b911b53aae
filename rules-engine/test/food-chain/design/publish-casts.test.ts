import { expect, test } from 'vitest';
import { hashRuleset, reviewDesign, SHIPPED_DESIGN } from '../../../src/food-chain/design/index.ts';
import { castsOf } from '../../../src/food-chain/index.ts';

const CAST = { nameKo: '가', nameEn: 'A', animals: 'lion hyena deer rabbit goat', enabled: true };
const rounds = (count) => ({ ...CAST, changes: `rounds=${count}` });

/** What is stored after each of these designs has been checked. */
function afterEdits(edits, from = { status: null, rulesets: [], castPublications: new Map() }) {
  return edits.reduce((before, { hold = false, lion = {}, ...casts }) => {
    const { roles, settings } = SHIPPED_DESIGN;
    const design = {
      roles: { ...roles, lion: { ...roles.lion, ...lion } },
      settings: { ...settings, hold },
      casts,
    };
    const { status, unstored, castPublications } = reviewDesign(design, { publications: [], ...before });
    return {
      status,
      rulesets: [...before.rulesets, ...unstored.values()],
      castPublications: new Map([...before.castPublications, ...castPublications]),
    };
  }, from);
}

/** The number of rounds in each cast that can be played. */
function offered({ status, rulesets }, practice = false) {
  const roundsOf = (hash) => rulesets.find((each) => hashRuleset(each) === hash).settings.rounds;
  return Object.fromEntries(
    castsOf(status, { practice })
      .slice(1)
      .map(({ id, hash }) => [id, roundsOf(hash)]),
  );
}

test.each([
  [
    'an error leaves that cast as it was, and the others follow their edits',
    [
      { a: rounds(2), b: rounds(2) },
      { a: rounds(99), b: rounds(3) },
    ],
    { a: 2, b: 3 },
  ],
  ['a cast that was never good is not offered', [{ a: rounds(99), b: rounds(3) }], { b: 3 }],
  [
    'a disabled or deleted cast is withdrawn',
    [{ a: rounds(2), b: rounds(2) }, { a: { ...CAST, enabled: 'no' } }],
    {},
  ],
  ['a withdrawn cast that returns with an error stays out', [{ a: rounds(2) }, {}, { a: rounds(99) }], {}],
  [
    "a role's error holds back the casts that seat it",
    [{ a: rounds(2) }, { a: rounds(3), lion: { rank: 'top' } }],
    { a: 2 },
  ],
  [
    'under hold nothing is added, changed or withdrawn',
    [
      { a: rounds(2), b: rounds(2) },
      { hold: true, a: rounds(3), c: rounds(1) },
    ],
    { a: 2, b: 2 },
  ],
])('%s', (_, edits, expected) => {
  expect(offered(afterEdits(edits))).toEqual(expected);
});

test('practice plays the held drafts, and lifting the hold publishes them', () => {
  const edit = { a: rounds(3), c: rounds(1) };
  const held = afterEdits([
    { a: rounds(2) },
    { hold: true, ...edit },
    { hold: true, ...edit, c: rounds(99) },
  ]);
  expect(offered(held, true)).toEqual({ a: 3, c: 1 });
  expect(offered(afterEdits([edit], held))).toEqual({ a: 3, c: 1 });
});

test("a cast's errors and warnings are listed with it, and a role's only once", () => {
  const lone = { ...CAST, changes: 'deer.allied=no' };
  const { status } = afterEdits([{ b: lone }, { a: rounds(99), b: lone, lion: { rank: 'top' } }]);
  expect(status.problems).toMatchObject([{ document: 'roles/lion' }]);
  expect(status.casts).toMatchObject([
    { id: 'a', problems: [{ document: 'casts/a', value: '"rounds=99"' }], warnings: [] },
    { id: 'b', problems: [], warnings: [{ en: expect.stringContaining('one member') }] },
  ]);
});

test.each([{ status: null }, { rulesets: [] }, { status: null, rulesets: [] }])(
  'after losing %j, a held cast is put back from its spare copy',
  (loss) => {
    const edit = { hold: true, a: rounds(3) };
    const repaired = afterEdits([edit], { ...afterEdits([{ a: rounds(2) }, edit]), ...loss });
    expect([offered(repaired), offered(repaired, true)]).toEqual([{ a: 2 }, { a: 3 }]);
  },
);

test('past forty casts, those that were live stay and no more are added', () => {
  const many = Object.fromEntries(Array.from({ length: 41 }, (_, index) => [`c${index}`, CAST]));
  const stored = afterEdits([{ c7: CAST }, many]);
  expect(offered(stored)).toEqual({ c7: 4 });
  expect(stored.status.problems).toMatchObject([{ document: 'casts', value: '41' }]);
});
