import {
  checkRoleSheet,
  type CheckedSheet,
  type TypedFields,
} from '@food-chain/rules-engine/food-chain/design';
import type { SheetProblem } from '@food-chain/rules-engine/spreadsheet';
import { readSheetFile } from '../files/sheet-file.ts';
import { UserError } from '../setup/user-error.js';
import { inUsersLanguage } from '../terminal/language.ts';

const PROBLEMS_SHOWN = 30;

export async function readRolesFile(file: string, settings?: TypedFields): Promise<CheckedSheet> {
  const sheet = checkRoleSheet(await readSheetFile(file), settings);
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
