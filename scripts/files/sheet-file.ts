import { extname } from 'node:path';
import { readSheetBytes, WORKBOOK_EXTENSIONS } from '../../rules-engine/src/files/index.ts';
import { decode, readBytes, refusal, writeTextFile } from './text-file.ts';

/**
 * A CSV or `.xlsx` file of up to 1 MB, as the CSV text that the engine's `readSheet` takes. Anything else is a
 * `UserError` that names the file.
 */
export async function readSheetFile(file: string): Promise<string> {
  const csv = await readSheetBytes(file, await readBytes(file), decode);
  if (csv.ok) return csv.value;
  throw refusal(file, csv.error);
}

/** Refuses a workbook's name: CSV under it would open nowhere, and might replace a real workbook. */
export async function writeSheetFile(file: string, csv: string): Promise<void> {
  if (!WORKBOOK_EXTENSIONS.includes(extname(file).toLowerCase())) return writeTextFile(file, csv);
  throw refusal(file, {
    ko: '내보내기는 CSV로만 됩니다. 파일 이름을 .csv로 끝내세요.',
    en: 'An export is CSV. Give it a name that ends in .csv.',
  });
}
