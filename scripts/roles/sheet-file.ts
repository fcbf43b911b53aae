import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMessage } from 'node:util';
import type { Bilingual } from '@food-chain/rules-engine/core';
import {
  checkRoleSheet,
  type CheckedSheet,
  type TypedFields,
} from '@food-chain/rules-engine/food-chain/design';
import { MAX_SHEET_BYTES, type SheetProblem } from '@food-chain/rules-engine/spreadsheet';
import { UserError } from '../setup/user-error.js';

const PROBLEMS_SHOWN = 30;

export function inUsersLanguage(text: Bilingual): string {
  return new Intl.DateTimeFormat().resolvedOptions().locale.startsWith('ko-') ? text.ko : text.en;
}

export async function readRolesFile(file: string, settings?: TypedFields): Promise<CheckedSheet> {
  // One byte past the limit is enough to refuse a file, however large it is.
  const bytes = await buffer(createReadStream(file, { end: MAX_SHEET_BYTES })).catch(explain('read', file));
  const sheet = checkRoleSheet(bytes, settings);
  if (sheet.ok) {
    const columns = sheet.value.otherColumns.join(', ');
    if (columns)
      console.warn(`${file}: these columns are not fields, so they count only as notes: ${columns}.`);
    return sheet.value;
  }

  const describe = ({ row, cause }: SheetProblem): string => {
    const place =
      row === null ? file : inUsersLanguage({ ko: `${file} ${row}행`, en: `${file}, row ${row}` });
    return `${place}: ${inUsersLanguage(cause)}`;
  };
  const lines = sheet.error.slice(0, PROBLEMS_SHOWN).map(describe);
  const more = sheet.error.length - lines.length;
  throw new UserError([...lines, ...(more > 0 ? [`…and ${more} more.`] : [])].join('\n'));
}

export async function writeRolesFile(file: string, csv: string): Promise<void> {
  await writeFile(file, csv).catch(explain('write', file));
}

function explain(action: string, file: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    const hint = error.code === 'EBUSY' ? ' Close it in the spreadsheet program first.' : '';
    throw new UserError(
      `Cannot ${action} ${file}: ${error.errno ? getSystemErrorMessage(error.errno) : error.message}.${hint}`,
    );
  };
}
