import Papa from 'papaparse';
import { fail, looseKey, ok, tidyText, type Bilingual, type Result } from '../core/index.ts';
import { unescapeFormula } from './formulas.ts';
import { isMisspelling } from './misspelling.ts';

export interface SheetColumns<Column extends string> {
  readonly required: readonly Column[];
  /** These read as empty where the sheet lacks them. */
  readonly optional?: readonly Column[];
}

export interface SheetRow<Column extends string> {
  /** As the spreadsheet numbers it: from 1, counting titles and empty rows. */
  readonly number: number;
  readonly cells: Readonly<Record<Column, string>>;
  /** What stands in columns that the sheet's author added for their own use, by title. */
  readonly others: Readonly<Record<string, string>>;
}

export type Sheet<Column extends string> = readonly SheetRow<Column>[];

export interface SheetProblem {
  /** `null` when the whole file is at fault. */
  readonly row: number | null;
  readonly cause: Bilingual;
}

const MAX_SHEET_LENGTH = 1_000_000;
const SHEET_TOO_LARGE: SheetProblem = {
  row: null,
  cause: { ko: '파일이 1 MB를 넘습니다.', en: 'The file is over 1 MB.' },
};

const DELIMITERS = [',', ';', '\t', '|'];
const ROWS_SEARCHED_FOR_HEADER = 100;

/**
 * Reads CSV as Excel, Numbers and Google Sheets save it. The header is the row that names the most columns, in
 * any case or order; what stands above it, and empty rows, are passed over.
 */
export function readSheet<const Column extends string>(
  source: string,
  columns: SheetColumns<Column>,
): Result<Sheet<Column>, SheetProblem> {
  if (source.length > MAX_SHEET_LENGTH) return fail(SHEET_TOO_LARGE);
  // Old Windows programs end a file with Ctrl-Z.
  const text = source.replace(/\r{1,2}\n|\r/g, '\n').replace('\x1a', '');

  const known = [...columns.required, ...(columns.optional ?? [])];
  const byKey = new Map(known.map((column) => [looseKey(column), column]));
  const found = findHeader(text, (cell) => byKey.has(looseKey(cell)));
  if (!found) return fail({ row: null, cause: noHeader(columns.required) });

  const { lines, brokenQuoteAt } = split(text, found.delimiter);
  if (brokenQuoteAt !== undefined) return fail({ row: brokenQuoteAt + 1, cause: BROKEN_QUOTE });
  const titles = lines[found.index] ?? [];
  const header = titles.map((title) => byKey.get(looseKey(title)));
  const headerFault = checkHeader(titles, header, columns.required, known);
  if (headerFault) return fail({ row: found.index + 1, cause: headerFault });

  const headerLine = titles.join();
  const positions = known.map((column) => [column, header.indexOf(column)] as const);
  const rows: SheetRow<Column>[] = [];
  for (const [index, line] of lines.entries()) {
    const isEmptyOrHeader = line.every((cell) => cell === '') || line.join() === headerLine;
    if (index <= found.index || isEmptyOrHeader) continue;
    const stray = line.find((cell, position) => cell !== '' && !titles[position]);
    if (stray !== undefined) return fail({ row: index + 1, cause: underNoColumn(stray) });
    const cells = positions.map(([column, position]) => [column, unescapeFormula(line[position] ?? '')]);
    const others = line.flatMap((cell, position) =>
      cell && !header[position] ? [[titles[position], cell]] : [],
    );
    rows.push({
      number: index + 1,
      cells: Object.fromEntries(cells) as Record<Column, string>,
      others: Object.fromEntries(others),
    });
  }
  return ok(rows);
}

function split(text: string, delimiter: string, preview = 0): { lines: string[][]; brokenQuoteAt?: number } {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  return { lines: data.map((line) => line.map(tidyText)), brokenQuoteAt: errors[0]?.row };
}

function findHeader(
  text: string,
  isColumn: (cell: string) => boolean,
): { delimiter: string; index: number } | undefined {
  const candidates = DELIMITERS.flatMap((delimiter) =>
    split(text, delimiter, ROWS_SEARCHED_FOR_HEADER).lines.map((line, index) => ({
      delimiter,
      index,
      named: new Set(line.filter(isColumn)).size,
    })),
  );
  return candidates.filter(({ named }) => named > 0).toSorted((a, b) => b.named - a.named)[0];
}

function checkHeader(
  titles: readonly string[],
  header: readonly (string | undefined)[],
  required: readonly string[],
  known: readonly string[],
): Bilingual | undefined {
  for (const title of titles.filter((_, position) => header[position] === undefined)) {
    const meant = known.find((column) => isMisspelling(title, column));
    if (meant === undefined) continue;
    return {
      ko: `알 수 없는 열입니다: ${quote(title)}. ${meant}의 오타인가요?`,
      en: `Unknown column ${quote(title)}. Did you mean ${meant}?`,
    };
  }
  const repeated = header.find((column, position) => column && header.indexOf(column) < position);
  if (repeated)
    return { ko: `${repeated} 열이 두 번 나옵니다.`, en: `The column ${repeated} appears twice.` };
  const missing = required.filter((column) => !header.includes(column)).join(', ');
  return missing ? { ko: `빠진 열이 있습니다: ${missing}.`, en: `Missing columns: ${missing}.` } : undefined;
}

function quote(cell: string): string {
  return JSON.stringify(cell.length > 40 ? `${cell.slice(0, 40)}…` : cell);
}

const BROKEN_QUOTE: Bilingual = {
  ko: '큰따옴표의 짝이 맞지 않습니다. 칸 안의 큰따옴표는 ""로 적습니다.',
  en: 'A quotation mark is not closed properly. Inside a quoted cell, write it as "".',
};

function noHeader(required: readonly string[]): Bilingual {
  return {
    ko: `열 이름이 적힌 행이 없습니다. 필요한 열: ${required.join(', ')}.`,
    en: `No row names the columns. Expected: ${required.join(', ')}.`,
  };
}

function underNoColumn(cell: string): Bilingual {
  return {
    ko: `열 이름이 없는 칸에 값이 있습니다: ${quote(cell)}. 구분 기호가 든 글은 큰따옴표로 감싸세요.`,
    en: `${quote(cell)} stands under no column name. Text that holds the separator needs quotation marks.`,
  };
}
