import { cellsOf } from '@food-chain/rules-engine/spreadsheet';

export const SHEET_FORMATS = ['csv', 'xlsx'] as const;
export type SheetFormat = (typeof SHEET_FORMATS)[number];

export async function sheetFile(csv: string, format: SheetFormat): Promise<Blob> {
  if (format === 'csv') return new Blob([csv], { type: 'text/csv' });
  const { default: writeWorkbook } = await import('write-excel-file/universal');
  // With the text format, even a cell that is edited in the spreadsheet does not become a formula.
  const rows = cellsOf(csv).map((row) =>
    row.map((value) =>
      typeof value === 'number' ? value : value ? { value, type: String, format: '@' } : null,
    ),
  );
  return writeWorkbook(rows, { stickyRowsCount: 1, stickyColumnsCount: 1 }).toBlob();
}
