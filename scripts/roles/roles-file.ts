import type { Bilingual, Result } from '@food-chain/rules-engine/core';
import {
  checkCast,
  checkCastSheet,
  checkRoleSheet,
  enabledCasts,
  holdsCasts,
  warningsAbout,
  type BaseDesign,
  type CheckedSheet,
  type TypedCasts,
  type TypedFields,
} from '@food-chain/rules-engine/food-chain/design';
import type { SheetProblem } from '@food-chain/rules-engine/spreadsheet';
import { readSheetFile } from '../files/sheet-file.ts';
import { UserError } from '../setup/user-error.js';
import { inUsersLanguage } from '../terminal/language.ts';

const PROBLEMS_SHOWN = 30;

const MERGED_CELLS: Bilingual = {
  ko: 'allied 열의 셀을 병합했다면 풀고 행마다 채우세요.',
  en: 'If cells in the allied column are merged, unmerge them and fill in each row.',
};

export async function isCastsFile(file: string): Promise<boolean> {
  return holdsCasts(await readSheetFile(file));
}

export async function readRolesFile(file: string, settings?: TypedFields): Promise<CheckedSheet> {
  const sheet = accepted(file, checkRoleSheet(await readSheetFile(file), settings));
  for (const warning of warningsAbout(sheet.ruleset))
    console.warn(`${file}: ${inUsersLanguage(warning)} ${inUsersLanguage(MERGED_CELLS)}`);
  return sheet;
}

export async function readCastsFile(file: string, base: BaseDesign): Promise<TypedCasts> {
  const { casts } = accepted(file, checkCastSheet(await readSheetFile(file), base));
  for (const id of enabledCasts({ casts })) {
    const cast = checkCast({ ...base, casts }, id);
    for (const warning of cast.ok ? warningsAbout(cast.value.ruleset) : [])
      console.warn(`${file}, ${id}: ${inUsersLanguage(warning)}`);
  }
  return casts;
}

function accepted<Sheet extends Pick<CheckedSheet, 'otherColumns'>>(
  file: string,
  sheet: Result<Sheet, SheetProblem[]>,
): Sheet {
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
