import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import readWorkbook, { type Sheet } from 'read-excel-file/universal';
import { fail, ok, type Bilingual, type Result } from '../core/index.ts';

const MAX_UNPACKED_BYTES = 20_000_000;
const MAX_ROW = 5000;
const UNOPENED: Bilingual = {
  ko: '.xlsx 통합 문서로 열 수 없습니다. 손상되었거나, 암호가 걸려 있거나, 풀었을 때 20 MB를 넘습니다.',
  en: 'This cannot be opened as an .xlsx workbook. It is damaged, has a password, or unpacks to over 20 MB.',
};

/** The one tab of an `.xlsx` file that holds the table, with its rows where the spreadsheet shows them. */
export async function workbookAsCsv(bytes: Uint8Array): Promise<Result<string, Bilingual>> {
  const tabs = await readTabs(bytes).catch(() => UNOPENED);
  if (!Array.isArray(tabs)) return fail(tabs);
  const filled = tabs.filter(({ data }) => data.length > 0);
  const tables = filled.filter(hasIdColumn);
  const [tab, ...others] = tables.length > 0 ? tables : filled;
  if (others.length === 0) return ok(Papa.unparse(tab?.data ?? [], { newline: '\n' }));
  const names = [tab, ...others].map((each) => JSON.stringify(each?.sheet)).join(', ');
  return fail({
    ko: `표가 든 시트가 여럿입니다: ${names}. 하나만 남기거나 그 시트를 CSV로 저장하세요.`,
    en: `Several tabs hold a table: ${names}. Keep only one, or save that one as CSV.`,
  });
}

/** The tabs, or why they cannot be read. */
async function readTabs(bytes: Uint8Array): Promise<Sheet[] | Bilingual> {
  let unpacked = 0;
  const worksheets = unzipSync(bytes, {
    filter: ({ name, originalSize }) =>
      (unpacked += originalSize) <= MAX_UNPACKED_BYTES && name.startsWith('xl/worksheets/'),
  });
  if (unpacked > MAX_UNPACKED_BYTES) return UNOPENED;
  const faults = Object.values(worksheets).map((xml) => findBadCell(strFromU8(xml)));
  return faults.find(Boolean) ?? readWorkbook(bytes);
}

const FILLED_CELL = /<c ([^<>]*[^<>/])>((?:[^<]|<(?!\/?c\b))*)<\/c>/g;

/** The library would read an error or an uncalculated formula as an empty cell, and run out of memory at a far one. */
function findBadCell(xml: string): Bilingual | undefined {
  for (const [, attributes = '', content = ''] of xml.matchAll(FILLED_CELL)) {
    const [, column = '', row = ''] = /\br="([A-Z]+)(\d+)"/.exec(attributes) ?? [];
    const isUncalculated =
      content.includes('<f') && !/<v>[^<]/.test(content) && !attributes.includes('t="str"');
    if (attributes.includes('t="e"') || isUncalculated) {
      return {
        ko: `${column}${row} 칸에 오류나 계산되지 않은 수식이 있습니다.`,
        en: `Cell ${column}${row} holds an error, or a formula that was never calculated.`,
      };
    }
    if (column.length > 2 || Number(row) > MAX_ROW) {
      return {
        ko: `${column}${row} 칸에 값이 있습니다. ZZ${MAX_ROW} 칸까지만 쓸 수 있습니다.`,
        en: `Cell ${column}${row} holds a value. A tab may reach no further than ZZ${MAX_ROW}.`,
      };
    }
  }
  return undefined;
}

function hasIdColumn({ data }: Sheet): boolean {
  return data.some((row) => row.some((cell) => typeof cell === 'string' && cell.toLowerCase() === 'id'));
}
