import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import readWorkbook, { type Sheet } from 'read-excel-file/node';
import { refusal } from './text-file.ts';

const MAX_UNPACKED_BYTES = 20_000_000;

/** The one tab of an `.xlsx` file that holds the table, with its rows where the spreadsheet shows them. */
export async function workbookAsCsv(file: string, bytes: Buffer): Promise<string> {
  const tabs = await readTabs(bytes).catch(() => {
    throw refusal(file, {
      ko: '.xlsx 통합 문서로 열 수 없습니다. 손상되었거나, 암호가 걸려 있거나, 풀었을 때 20 MB를 넘습니다.',
      en: 'This cannot be opened as an .xlsx workbook. It is damaged, has a password, or unpacks to over 20 MB.',
    });
  });
  const filled = tabs.filter(({ data }) => data.length > 0);
  const tables = filled.filter(hasIdColumn);
  const [tab, ...others] = tables.length > 0 ? tables : filled;
  if (others.length === 0) return Papa.unparse(tab?.data ?? [], { newline: '\n' });
  const names = [tab, ...others].map((each) => JSON.stringify(each?.sheet)).join(', ');
  throw refusal(file, {
    ko: `표가 든 시트가 여럿입니다: ${names}. 하나만 남기거나 그 시트를 CSV로 저장하세요.`,
    en: `Several tabs hold a table: ${names}. Keep only one, or save that one as CSV.`,
  });
}

async function readTabs(bytes: Buffer): Promise<Sheet[]> {
  let unpacked = 0;
  unzipSync(bytes, {
    filter: ({ originalSize }) => {
      unpacked += originalSize;
      return false;
    },
  });
  if (unpacked > MAX_UNPACKED_BYTES) throw new RangeError('The workbook is too large.');
  return readWorkbook(bytes);
}

function hasIdColumn({ data }: Sheet): boolean {
  return data.some((row) => row.some((cell) => typeof cell === 'string' && cell.toLowerCase() === 'id'));
}
