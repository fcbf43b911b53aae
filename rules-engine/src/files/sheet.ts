import { fail, type Bilingual, type Result } from '../core/index.ts';
import { MAX_FILE_BYTES, readTextBytes, TOO_LARGE, type Decode } from './text.ts';

export const WORKBOOK_EXTENSIONS = ['.xlsx', '.xls', '.xlsb', '.ods', '.numbers', '.cell'];

/** A CSV or `.xlsx` file of up to 1 MB, as the CSV text that `readSheet` takes. */
export async function readSheetBytes(
  name: string,
  bytes: Uint8Array,
  decode: Decode,
): Promise<Result<string, Bilingual>> {
  if (bytes.length > MAX_FILE_BYTES) return fail(TOO_LARGE);
  const extension = WORKBOOK_EXTENSIONS.find((each) => name.toLowerCase().endsWith(each));
  if (extension === undefined) return readTextBytes(bytes, decode);
  // Loaded late, because every command reads the default sheets and few read a workbook.
  if (extension === '.xlsx') return (await import('./workbook.ts')).workbookAsCsv(bytes);
  return fail({
    ko: `${extension} 파일은 읽을 수 없습니다. .xlsx나 CSV로 저장하세요.`,
    en: `${extension} files cannot be read. Save it as .xlsx or CSV.`,
  });
}
