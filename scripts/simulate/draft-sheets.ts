import { readdirSync, readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { looseKey } from '@food-chain/rules-engine/core';
import { readSheetFile } from '../files/sheet-file.ts';
import { refusal } from '../files/text-file.ts';
import { UserError } from '../setup/user-error.js';

interface Draft {
  readonly path: string;
  readonly text: string;
}

const STOCK_FOLDER = 'rules-engine/content/project-ss';
const STOCK_TABLES = ['campaigns.json', 'narrative_tags.json'];
/** Hidden files, the lock files of an open spreadsheet, and what Windows leaves in a folder. */
const NOT_THE_USERS = /^(\.|~\$|desktop\.ini$|thumbs\.db$)/i;
const SHEET_EXTENSIONS = /(\.(csv|tsv|txt|xlsx?|xlsb|ods|numbers|cell))+$/i;
/** What browsers, Windows and macOS add to the name of a second copy. */
const COPY_MARKS = /(\s*\(\d+\)|[\s-]+(copy|복사본)( \d+)?)+$/i;

/**
 * A folder's sheets, by the name of the stock sheet that each one replaces. A file that might have been meant as a
 * sheet is never passed over in silence, or the figures would seem to be the draft's when they are not.
 */
export async function readDrafts(folder: string, stockNames: readonly string[]): Promise<Map<string, Draft>> {
  const byKey = new Map(stockNames.map((name) => [keyOf(name), name]));
  const drafts = new Map<string, Draft>();
  for (const name of filesIn(folder)) {
    const path = join(folder, name);
    if (STOCK_TABLES.includes(name) && !isStockCopy(path)) {
      throw refusal(path, {
        ko: `--content는 시트만 바꿉니다. 이 표는 ${STOCK_FOLDER}에서 직접 고치세요.`,
        en: `--content replaces only sheets. Edit this table in ${STOCK_FOLDER} itself.`,
      });
    }
    if (!SHEET_EXTENSIONS.test(name) && !byKey.has(keyOf(basename(name, extname(name))))) continue;
    const replaces = byKey.get(keyOf(name));
    if (!replaces) {
      throw refusal(path, {
        ko: `어느 시트인지 알 수 없습니다. 폴더에서 빼거나 다음 중 하나로 이름을 바꾸세요: ${stockNames.join(', ')}.`,
        en: `No sheet has this name. Move it out of the folder, or name it one of: ${stockNames.join(', ')}.`,
      });
    }
    const rival = drafts.get(replaces)?.path;
    if (rival) {
      throw refusal(path, {
        ko: `${rival} 파일과 같은 시트입니다. 하나만 남기세요.`,
        en: `This and ${rival} are both ${replaces}. Keep only one in the folder.`,
      });
    }
    drafts.set(replaces, { path, text: await readSheetFile(path) });
  }
  return drafts;
}

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => !NOT_THE_USERS.test(name))
      .sort();
  } catch (error) {
    throw new UserError(`Cannot read the sheets in ${folder}: ${(error as Error).message}`);
  }
}

function isStockCopy(path: string): boolean {
  return readFileSync(path).equals(
    readFileSync(join(import.meta.dirname, '../..', STOCK_FOLDER, basename(path))),
  );
}

function keyOf(name: string): string {
  return looseKey(name.normalize('NFC').replace(SHEET_EXTENSIONS, '').replace(COPY_MARKS, ''));
}
