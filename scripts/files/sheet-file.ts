import { extname } from 'node:path';
import { decode, readBytes, refusal } from './text-file.ts';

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
