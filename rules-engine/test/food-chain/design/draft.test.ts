import { describe, expect, test } from 'vitest';
import {
  animalsIn,
  castEntriesIn,
  changesBetween,
  checkTable,
  conflictsIn,
  designFrom,
  documentsOf,
  insistOn,
  obstaclesTo,
  redraft,
  rollbackTo,
  SHIPPED_DESIGN,
  stillToDo,
  withChanges,
  withProposal,
  withSheet,
  writeCastEntry,
  writeCastSheet,
  writeRoleSheet,
} from '../../../src/food-chain/design/index.ts';

const STORED = documentsOf(SHIPPED_DESIGN);
const LION = 'roles/lion';
const SETTINGS = 'settings/food-chain';

const edit = (documents, path, fields) => ({ ...documents, [path]: { ...documents[path], ...fields } });
const without = (documents, path) => withChanges(documents, [{ path, field: null }]);

test('a value that is only spelt differently is no change', () => {
  const lion = edit(STORED, LION, {
    rank: ' 1 ',
    home: '들',
    flies: 'no',
    shells: undefined,
    note: undefined,
  });
  const respelt = edit(lion, SETTINGS, { rounds: '4', nicknames: STORED[SETTINGS].nicknames.join(', ') });
  expect(changesBetween(STORED, respelt)).toEqual([]);
});

test("a spreadsheet's no-break space is a space", () => {
  const noted = (note) => edit(STORED, LION, { note });
  expect(changesBetween(noted('a b'), noted('a\u00a0b'))).toEqual([]);
});

test('filling in a missing field is a change, even with nothing', () => {
  const broken = withChanges(STORED, [{ path: 'roles/rat', field: 'rank' }]);
  expect(changesBetween(broken, STORED)).toEqual([{ path: 'roles/rat', field: 'rank', after: '' }]);
});

describe('a draft that gives the lion 2 peeks', () => {
  const draft = redraft(STORED, [], edit(STORED, LION, { peeks: 2 }));
  const theirs = edit(STORED, LION, { peeks: 3 });

  test("keeps someone else's change to another field", () => {
    const stored = edit(STORED, LION, { rank: 2 });
    expect(conflictsIn(draft, stored)).toEqual([]);
    expect(withChanges(stored, draft)[LION]).toMatchObject({ rank: 2, peeks: 2 });
  });

  test('is done if someone else made the same change', () => {
    expect(stillToDo(draft, edit(STORED, LION, { peeks: '2' }))).toEqual([]);
  });

  test('conflicts with another value, and with the lion being deleted', () => {
    expect(conflictsIn(draft, theirs)).toEqual(draft);
    expect(conflictsIn(draft, without(STORED, LION))).toEqual(draft);
  });

  test.each([{ rank: 5 }, { peeks: 4 }])('stays in conflict through the further edit %j', (fields) => {
    const further = redraft(theirs, draft, edit(withChanges(theirs, draft), LION, fields));
    expect(conflictsIn(further, theirs)).toMatchObject([{ field: 'peeks' }]);
    expect(withChanges(theirs, further)[LION]).toMatchObject(fields);
  });

  test('replaces their value once the designer insists', () => {
    expect(insistOn(theirs, draft, draft[0])).toEqual([{ path: LION, field: 'peeks', before: 3, after: 2 }]);
  });
});

test('deleting what someone has since edited, or adding what they have since added, is a conflict', () => {
  const deletion = changesBetween(STORED, without(STORED, 'roles/template'));
  expect(conflictsIn(deletion, edit(STORED, 'roles/template', { note: 'mine' }))).toEqual(deletion);
  const addition = changesBetween(STORED, edit(STORED, 'roles/fox', { rank: 1 }));
  expect(conflictsIn(addition, edit(STORED, 'roles/fox', { rank: 2 }))).toEqual(addition);
});

test('a rollback restores the rules, disables what is new, and leaves notes and controls', () => {
  let now = edit(without(STORED, 'roles/rat'), LION, { peeks: 3, note: 'later', typo: 1 });
  now = edit(edit(now, SETTINGS, { rounds: 2, paused: true }), 'roles/fox', { enabled: true, rank: 9 });
  expect(changesBetween(STORED, withChanges(now, rollbackTo(STORED, now)))).toEqual([
    { path: 'roles/fox', field: null, after: { enabled: false, rank: 9 } },
    { path: LION, field: 'note', before: '', after: 'later' },
    { path: SETTINGS, field: 'paused', before: false, after: true },
  ]);
});

test("an error blocks a draft, unless it is in a cast and was someone else's", () => {
  const badCast = edit(STORED, 'casts/seats-6', { nameEn: '' });
  expect(obstaclesTo(badCast, STORED)).toMatchObject([{ document: 'casts/seats-6' }]);
  expect(obstaclesTo(edit(badCast, LION, { peeks: 2 }), badCast)).toEqual([]);
  const badLion = edit(STORED, LION, { icon: 'dragon' });
  expect(obstaclesTo(badLion, badLion)).toMatchObject([{ document: LION, field: 'icon' }]);
});

test("a cast's form reads what the console may hold, and one box never makes two entries", () => {
  const { roles } = SHIPPED_DESIGN;
  expect(animalsIn(['사자', 'Rat snake', 'dragon'], roles)).toEqual(['lion', 'rat', 'snake', 'dragon']);
  expect(castEntriesIn({ 사자: { rank: 2 }, oops: 1 }, roles).map(({ change }) => change)).toEqual([
    { animal: 'lion', field: 'rank', value: '2' },
    null,
  ]);
  const text = writeCastEntry({ animal: 'lion', field: 'nameEn', value: 'King; rounds=1, yes' });
  expect(castEntriesIn(text, roles)).toHaveLength(1);
});

test.each(['rulebook', 'seats-8'])('a proposal reaches the cast %s', (cast) => {
  const design = withProposal(SHIPPED_DESIGN, cast, [
    { animal: 'lion', field: 'peeks', value: 3 },
    { animal: null, field: 'rounds', value: 7 },
  ]);
  const { roles, settings } = checkTable(design, cast).value;
  expect([roles.find(({ id }) => id === 'lion').peeks, settings.rounds]).toEqual([3, 7]);
  expect(design.settings.rounds).toBe(cast === 'rulebook' ? 7 : 4);
});

test('either sheet, taken back in, changes nothing', () => {
  const stored = edit(STORED, LION, { note: '=1+1\r\n두 줄 ' });
  const design = designFrom(stored);
  for (const csv of [writeRoleSheet(design.roles), writeCastSheet(design.casts)])
    expect(changesBetween(stored, documentsOf(withSheet(design, csv).value.design))).toEqual([]);
});
