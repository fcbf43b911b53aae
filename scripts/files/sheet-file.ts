import { extname } from 'node:path';
import { decode, readBytes, refusal, writeTextFile } from './text-file.ts';

const OTHER_WORKBOOKS = ['.xls', '.xlsb', '.ods', '.numbers', '.cell'];

/**
 * A CSV or `.xlsx` file of up to 1 MB, as the CSV text that the engine's `readSheet` takes. Anything else is a
 * `UserError` that names the file.
 */
export async function readSheetFile(file: string): Promise<string> {
  const bytes = await readBytes(file);
  const extension = extname(file).toLowerCase();
  if (OTHER_WORKBOOKS.includes(extension)) {
    throw refusal(file, {
      ko: `${extension} 파일은 읽을 수 없습니다. .xlsx나 CSV로 저장하세요.`,
      en: `${extension} files cannot be read. Save it as .xlsx or CSV.`,
    });
  }
  if (extension !== '.xlsx') return decode(file, bytes);
  // Loaded late, because every command reads the default sheets and few read a workbook.
  const { workbookAsCsv } = await import('./workbook.ts');
  return workbookAsCsv(file, bytes);
}

/** Refuses a workbook's name: CSV under it would open nowhere, and might replace a real workbook. */
export async function writeSheetFile(file: string, csv: string): Promise<void> {
  if (!['.xlsx', ...OTHER_WORKBOOKS].includes(extname(file).toLowerCase())) return writeTextFile(file, csv);
  throw refusal(file, {
    ko: '내보내기는 CSV로만 됩니다. 파일 이름을 .csv로 끝내세요.',
    en: 'An export is CSV. Give it a name that ends in .csv.',
  });
}
