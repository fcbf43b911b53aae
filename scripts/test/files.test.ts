import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import roles from '@food-chain/rules-engine/content/food-chain/roles.js';
import projectSs from '@food-chain/rules-engine/content/project-ss/sheets.js';
import iconv from 'iconv-lite';
import { afterAll, describe, expect, test } from 'vitest';
import { readSheetFile, writeSheetFile } from '../files/sheet-file.ts';
import { readTextFile } from '../files/text-file.ts';
import { workbook } from './workbook.ts';

const folder = mkdtempSync(join(tmpdir(), 'files-'));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const TEXTS = {
  'two rows': 'id,name\nlion,사자\nrat,쥐\n',
  'plain English': 'id,name\nlion,Lion\n',
  'the syllables that CP949 adds to EUC-KR': 'id,name\n1,갂똠힣\n',
  'the default roles': roles,
  ...projectSs,
};

describe.each([
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', true],
  ['utf-16be', true],
  ['utf-16le', false],
  ['cp949', false],
])('%s, byte order mark %s', (encoding, addBOM) => {
  test('gives back every sample', async () => {
    for (const [name, sample] of Object.entries(TEXTS)) {
      const bytes = iconv.encode(sample, encoding, { addBOM });
      // CP949 lacks a few marks, and a spreadsheet saves them as "?".
      const saved = encoding === 'cp949' ? iconv.decode(bytes, encoding) : sample;
      expect(await readTextFile(save('sample.csv', bytes)), name).toBe(saved);
    }
  });
});

const withCell = (cell) =>
  workbook(
    { Roles: [] },
    { 'xl/worksheets/sheet0.xml': `<worksheet><sheetData><row>${cell}</row></sheetData></worksheet>` },
  );

const TABLE = [[], ['id', 'rank', 'flies'], ['사자, 왕', 1, false]];

test('a workbook is read from the tab that holds the table, and its rows keep their numbers', async () => {
  const file = save('roles.XLSX', workbook({ Cover: [['Our roles']], Roles: TABLE, Empty: [] }));
  expect(await readSheetFile(file)).toBe(',,\nid,rank,flies\n"사자, 왕",1,false');
});

test.each([
  ['two.xlsx', workbook({ Old: TABLE, New: TABLE }), 'Several tabs hold a table: "Old", "New"'],
  ['cut.xlsx', workbook({ Roles: TABLE }).slice(0, 200), 'cannot be opened as an .xlsx'],
  ['vast.xlsx', workbook({ Roles: TABLE }, { 'xl/a.xml': ' '.repeat(20_000_001) }), 'over 20 MB'],
  ['error.xlsx', withCell('<c r="B1" t="e"><f>1/0</f><v>#DIV/0!</v></c>'), 'Cell B1 holds an error'],
  ['formula.xlsx', withCell('<c r="B1"><f>1+1</f><v/></c>'), 'Cell B1 .* never calculated'],
  ['far.xlsx', withCell('<c r="XFD1048576"><v>1</v></c>'), 'no further than ZZ5000'],
  ['old.xls', 'anything', 'Save it as .xlsx or CSV'],
  ['picture.csv', Buffer.from('ffd8ffe000104a4649460001010000480048', 'hex'), 'not UTF-8, UTF-16 or CP949'],
  ['western.csv', Buffer.from('id,name\n1,café\n', 'latin1'), 'not UTF-8, UTF-16 or CP949'],
])('%s is refused by name, with the cause', async (name, content, cause) => {
  await expect(readSheetFile(save(name, content))).rejects.toThrow(new RegExp(`${name}: .*${cause}`));
});

test('an export never replaces a workbook', async () => {
  const file = save('mine.xlsx', workbook({ Roles: TABLE }));
  await expect(writeSheetFile(file, 'id')).rejects.toThrow('ends in .csv');
  expect(await readSheetFile(file)).toContain('사자');
});

test('a file that is missing, a folder or too large is refused by name', async () => {
  const huge = save('huge.csv', '');
  truncateSync(huge, 300_000_000);
  await expect(readSheetFile(huge)).rejects.toThrow(/huge\.csv: .*1 MB/);
  await expect(readSheetFile(join(folder, 'lost.csv'))).rejects.toThrow(/lost\.csv: no such file/);
  await expect(readSheetFile(folder)).rejects.toThrow(`Cannot read ${folder}`);
});
