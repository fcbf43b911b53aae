import type { Bilingual } from '@food-chain/rules-engine/core';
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

const loneAlly = (id: string): Bilingual => ({
  ko: `연합이 ${id} 하나뿐입니다. allied 열의 셀을 병합했다면 풀고 행마다 채우세요.`,
  en: `the alliance has one member, ${id}. If cells in the allied column are merged, unmerge them and fill in each row.`,
});

export async function readRolesFile(file: string, settings?: TypedFields): Promise<CheckedSheet> {
  const sheet = checkRoleSheet(await readSheetFile(file), settings);
  if (sheet.ok) {
    const columns = sheet.value.otherColumns.join(', ');
    if (columns)
      console.warn(`${file}: these columns are not fields, so they count only as notes: ${columns}.`);
    const [ally, ...others] = sheet.value.ruleset.roles.filter(({ allied }) => allied);
    if (ally && others.length === 0) console.warn(`${file}: ${inUsersLanguage(loneAlly(ally.id))}`);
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
