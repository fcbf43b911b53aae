import { expect, test } from 'vitest';
import { checkRoleSheet, writeRoleSheet } from '../../../src/food-chain/design/index.ts';
import { ROLES, ROLES_CSV, RULEBOOK } from '../kit.ts';

const [HEADER, ...ROWS] = ROLES_CSV.trim().split('\n');
const problemsIn = (csv) => checkRoleSheet(csv).error.map(({ row, cause }) => [row, cause.en]);

test('the order of the rows changes nothing', () => {
  expect(checkRoleSheet([HEADER, ...ROWS.toReversed()].join('\n')).value.ruleset).toEqual(RULEBOOK);
});

test('an export reads back as the same documents', () => {
  const roles = { ...ROLES, lion: { ...ROLES.lion, nameEn: '=Lion()', note: '- "proud", and\nhungry' } };
  expect(checkRoleSheet(writeRoleSheet(roles)).value.roles).toEqual(roles);
});

test('an export keeps mistakes, so that they can be mended', () => {
  const csv = writeRoleSheet({ ...ROLES, lion: { ...ROLES.lion, rank: 'top' } });
  expect(problemsIn(csv)).toEqual([[2, expect.stringContaining('rank = "top"')]]);
});

test("a disabled draft's id is kept as it is", () => {
  const roles = { ...ROLES, 'New Fox': ROLES.template };
  expect(checkRoleSheet(writeRoleSheet(roles)).value.roles).toEqual(roles);
});

test('every mistake is reported with its row', () => {
  const csv = `Roles\n\n${ROLES_CSV.replace('3,sky,TRUE', '3,sky,FALSE').replace('deaths,9', 'deaths,99')}`;
  expect(problemsIn(csv)).toEqual([
    [6, expect.stringContaining('Only an animal that flies')],
    [8, expect.stringContaining('no more than the 13 seats')],
  ]);
});

test('an id that is repeated, empty or reserved is refused', () => {
  const renamed = (id) => ROWS[0].replace('lion', id);
  expect(problemsIn([HEADER, ...ROWS, ...['Lion', '', 'constructor'].map(renamed)].join('\n'))).toEqual([
    [ROWS.length + 2, 'The id lion is already used in row 2.'],
    [ROWS.length + 3, expect.stringContaining('cannot be an id')],
    [ROWS.length + 4, expect.stringContaining('cannot be an id')],
  ]);
});

test("a column of the designer's own is named, and kept as a note", () => {
  const { value } = checkRoleSheet([`${HEADER},Remarks`, `${ROWS[0]},too weak`, ...ROWS.slice(1)].join('\n'));
  expect(value).toMatchObject({
    ruleset: RULEBOOK,
    otherColumns: ['Remarks'],
    roles: { lion: { note: 'Remarks: too weak' } },
  });
});

test('a sheet of some other data gets one message, not one for each row', () => {
  expect(problemsIn(`${HEADER}\n${'x\n'.repeat(1000)}`)).toEqual([
    [402, expect.stringContaining('400 rows')],
  ]);
});
