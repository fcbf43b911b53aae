import Papa from 'papaparse';
import { escapeFormula, unescapeFormula } from './formulas.ts';

type Cell = string | number | boolean | null | undefined;

/** CSV text, to be saved as UTF-8. Without its byte order mark, Korean Excel would read it as CP949. */
export function writeSheet(
  columns: readonly string[],
  rows: readonly Readonly<Record<string, Cell>>[],
): string {
  const lines = [[...columns], ...rows.map((row) => columns.map((column) => writeCell(row[column])))];
  // Where Excel splits on semicolons or tabs, an unquoted one would start a cell of its own.
  const quotes = (cell: string): boolean => /[;\t]/.test(cell);
  return `\ufeff${Papa.unparse(lines, { newline: '\r\n', quotes })}\r\n`;
}

/** What `writeSheet` wrote, as a workbook's cells. These have types, so text needs no apostrophe to stay text. */
export function cellsOf(csv: string): (string | number)[][] {
  const { data } = Papa.parse<string[]>(csv, { delimiter: ',', skipEmptyLines: true });
  return data.map((line) =>
    line.map((cell) => {
      if (/^(0|[1-9]\d{0,8})$/.test(cell)) return Number(cell);
      // Reading takes one apostrophe off, so text that starts with its own keeps the extra one.
      return cell.startsWith("''") ? cell : unescapeFormula(cell);
    }),
  );
}

function writeCell(cell: Cell): string {
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  return typeof cell === 'string' ? escapeFormula(cell) : String(cell ?? '');
}
