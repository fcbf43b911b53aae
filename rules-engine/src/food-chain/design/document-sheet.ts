import { fail, ok, type Bilingual, type Result } from '../../core/index.ts';
import { readSheet, writeSheet, type SheetColumns, type SheetProblem } from '../../spreadsheet/index.ts';
import { BAD_ID, isDisabled, isRoleId } from './check-roles.ts';
import type { TypedFields } from './fields.ts';
import { describeProblem, problemAt, type DesignProblem } from './problem.ts';
import { NOTE } from './role-fields.ts';

/** Every edit reads every document, the disabled ones too. */
const MAX_ROWS = 400;
const TOO_MANY_ROWS: Bilingual = {
  ko: `행은 꺼진 것까지 ${MAX_ROWS}개를 넘을 수 없습니다.`,
  en: `There can be no more than ${MAX_ROWS} rows, counting disabled ones.`,
};

type Documents = Readonly<Record<string, TypedFields>>;

/** A sheet with a row for each document of one collection. */
export interface SheetKind {
  /** Beside `id`. */
  readonly columns: SheetColumns<string>;
  pathOf(id: string): string;
  tidy(typed: TypedFields): TypedFields;
}

export interface DocumentSheet {
  /** The disabled ones too. */
  readonly documents: Documents;
  /** Columns that are no field. No rule reads them, and their cells are kept in each document's note. */
  readonly otherColumns: readonly string[];
  /** Gives each problem its row, and sorts them. */
  locate(problems: readonly DesignProblem[]): SheetProblem[];
}

export function readDocumentSheet(
  source: string,
  { columns, pathOf, tidy }: SheetKind,
): Result<DocumentSheet, SheetProblem[]> {
  const sheet = readSheet(source, { ...columns, required: ['id', ...columns.required] });
  if (!sheet.ok) return fail([sheet.error]);
  const rowTooMany = sheet.value[MAX_ROWS];
  if (rowTooMany) return fail([{ row: rowTooMany.number, cause: TOO_MANY_ROWS }]);

  const documents: Record<string, TypedFields> = {};
  const rowOf = new Map<string, number>();
  const problems: SheetProblem[] = [];
  for (const { number: row, cells, others } of sheet.value) {
    const { id: typedId = '', ...fields } = cells;
    // A draft made in the console may have any id, and its export has to come back as the same document.
    const isDraft = isDisabled(fields) && /^(?!__|\.)[^/]{1,100}$/.test(typedId);
    const id = isDraft ? typedId : typedId.toLowerCase();
    const firstRow = rowOf.get(pathOf(id));
    if (!isDraft && !isRoleId(id)) {
      problems.push({ row, cause: describeProblem(problemAt(pathOf(id), 'id', typedId, BAD_ID)) });
    } else if (firstRow !== undefined) {
      problems.push({ row, cause: repeatedId(id, firstRow) });
    } else {
      rowOf.set(pathOf(id), row);
      const remarks = Object.entries(others).map(([title, text]) => `${title}: ${text}`);
      documents[id] = tidy({ ...fields, [NOTE]: [fields[NOTE], ...remarks].filter(Boolean).join('\n') });
    }
  }
  if (problems.length > 0) return fail(problems);
  return ok({
    documents,
    otherColumns: [...new Set(sheet.value.flatMap(({ others }) => Object.keys(others)))],
    locate: (found) =>
      found
        .map((problem) => ({ row: rowOf.get(problem.document) ?? null, cause: describeProblem(problem) }))
        .sort((a, b) => (a.row ?? 0) - (b.row ?? 0)),
  });
}

function repeatedId(id: string, firstRow: number): Bilingual {
  return {
    ko: `id가 ${firstRow}행과 같습니다: ${id}.`,
    en: `The id ${id} is already used in row ${firstRow}.`,
  };
}

/** Mistakes are written out too, misspelt fields included, so that they can be mended in the spreadsheet. */
export function writeDocumentSheet(
  documents: Documents,
  fields: readonly string[],
  { tidy }: SheetKind,
): string {
  const columns = new Set(['id', ...fields, ...Object.values(documents).flatMap(Object.keys)]);
  const rows = Object.entries(documents).map(([id, typed]) => {
    const cells = Object.entries(tidy(typed)).map(([field, value]) => [
      field,
      value instanceof Object ? JSON.stringify(value) : value,
    ]);
    return { ...Object.fromEntries(cells), id };
  });
  return writeSheet([...columns], rows);
}

/** For a sheet that ships with the game. */
export function requireSheet<Sheet>(file: string, sheet: Result<Sheet, SheetProblem[]>): Sheet {
  if (sheet.ok) return sheet.value;
  throw new Error(sheet.error.map(({ row, cause }) => `${file}:${row ?? 1}: ${cause.en}`).join('\n'));
}
