import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tidyText } from '../../src/core/index.ts';
import { readSheet, writeSheet } from '../../src/spreadsheet/index.ts';

const read = (source) => readSheet(source, { required: ['id', 'name'], optional: ['note'] });
const cellsOf = (source) => read(source).value?.map((row) => row.cells);

const PLAIN = 'id,name\nlion,사자\nrat,쥐\n';

describe('the same rows are read from', () => {
  test.each(
    Object.entries({
      text: PLAIN,
      'a byte order mark': `\ufeff${PLAIN}`,
      'decomposed Hangul': PLAIN.normalize('NFD'),
      semicolons: PLAIN.replaceAll(',', ';'),
      tabs: PLAIN.replaceAll(',', '\t'),
      "Excel's separator hint": `sep=;\n${PLAIN.replaceAll(',', ';')}`,
      'mixed line ends and none at the end': 'id,name\r\nlion,사자\rrat,쥐',
      'headers in another case and order': ' NAME ,Id\n사자,lion\n쥐,rat\n',
      'a title with other separators in it': `Roles, by name, v2;\n\n${PLAIN.replaceAll(',', ';')}`,
      'empty rows and columns': ',,,\n,id,name,\n,lion,사자,\n,,,\n\n,rat,쥐,\n',
      'quoted and padded cells': '"id","name"\n"lion"," 사자 "\n rat , 쥐\n',
      "a column of the author's own": 'id,메모,name\nlion,strong,사자\nrat,,쥐\n',
      'a repeated header': 'id,name\nlion,사자\nid,name\nrat,쥐\n',
    }),
  )('%s', (_, source) => {
    expect(cellsOf(source)).toEqual([
      { id: 'lion', name: '사자', note: '' },
      { id: 'rat', name: '쥐', note: '' },
    ]);
  });
});

test('rows are numbered as a spreadsheet shows them', () => {
  const rows = read('Title\r\rid,name\rlion,"two\nlines"\r\rrat,쥐\r').value;
  expect(rows.map((row) => row.number)).toEqual([4, 6]);
});

test.each([
  ['an empty file', '', null, /No row names the columns/],
  ['a misspelt column', 'Title\nid,nmae\n', 2, /Unknown column "nmae"/],
  ['a misspelt optional column', 'id,name,Notes\n', 1, /Did you mean note/],
  ['a missing column', 'id,note\n', 1, /Missing columns: name/],
  ['a repeated column', 'id,name,Name\n', 1, /name appears twice/],
  ['a cell too many', 'id,name\nlion,big,cat\n', 2, /"cat" stands under no column/],
  ['an open quotation', 'id,name\nlion,a\n\nrat,"b\nowl,c\n', 4, /quotation mark/],
  ['a file over 1 MB', 'x'.repeat(1_000_001), null, /over 1 MB/],
])('%s is refused with its row and cause', (_, source, row, cause) => {
  expect(read(source).error).toEqual({
    row,
    cause: { en: expect.stringMatching(cause), ko: expect.stringMatching(/[가-힣]/) },
  });
});

test('an export has a byte order mark and Windows line ends, and no cell of it is a formula', () => {
  const names = ['=1+1', '+a', '-a', '@a', '\t=a', 'a;=1', '사자', -2, true, null];
  expect(
    writeSheet(
      ['id', 'name'],
      names.map((name, id) => ({ id, name })),
    ).split('\r\n'),
  ).toEqual([
    '\ufeffid,name',
    "0,'=1+1",
    "1,'+a",
    "2,'-a",
    "3,'@a",
    `4,"'\t=a"`,
    '5,"a;=1"',
    '6,사자',
    '7,-2',
    '8,TRUE',
    '9,',
    '',
  ]);
});

test('whatever is written reads back', async () => {
  const text = fc.string({ unit: fc.constantFrom(...`a가 ,;|\t\n"'=-@`) }).map(tidyText);
  await fc.assert(
    fc.property(fc.array(fc.tuple(text, text)), (pairs) => {
      const rows = pairs.map(([name, note], index) => ({ id: `row${index}`, name, note }));
      expect(cellsOf(writeSheet(['id', 'name', 'note'], rows))).toEqual(rows);
    }),
    { seed: 1 },
  );
});
