import { fail, type Result } from '@food-chain/rules-engine/core';
import { MAX_FILE_BYTES, readSheetBytes } from '@food-chain/rules-engine/files';
import type { SheetProblem } from '@food-chain/rules-engine/spreadsheet';

/** A designer's file as CSV text. The readers are large, so load this only once a file has been chosen. */
export async function openSheet(file: File): Promise<Result<string, SheetProblem[]>> {
  const bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
  const csv = await readSheetBytes(file.name, bytes, (text, encoding) =>
    new TextDecoder(encoding).decode(text),
  );
  return csv.ok ? csv : fail([{ row: null, cause: csv.error }]);
}
