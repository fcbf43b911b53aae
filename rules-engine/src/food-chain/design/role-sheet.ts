import { fail, ok, type Bilingual, type Result } from '../../core/index.ts';
import { readSheet, writeSheet, type SheetProblem } from '../../spreadsheet/index.ts';
import type { Ruleset } from '../model/ruleset.ts';
import { checkDesign } from './check-design.ts';
import { BAD_ID, isDisabled, isRoleId, type TypedRoles } from './check-roles.ts';
import { checkSettings, DEFAULT_SETTINGS } from './check-settings.ts';
import type { TypedFields } from './fields.ts';
import { describeProblem, problemAt, roleDocument, type DesignProblem } from './problem.ts';
import { NOTE, OPTIONAL_FIELDS, ROLE_FIELDS, ROLE_READERS, tidyRole } from './role-fields.ts';

/** Every edit reads every role, the disabled ones too. */
const MAX_ROWS = 400;
const TOO_MANY_ROWS: Bilingual = {
  ko: `역할은 꺼진 것까지 ${MAX_ROWS}개를 넘을 수 없습니다.`,
  en: `There can be no more than ${MAX_ROWS} roles, counting disabled ones.`,
};

export interface CheckedSheet {
  /** A document for each row, the disabled ones too. */
  readonly roles: TypedRoles;
  readonly ruleset: Ruleset;
  /** Columns that are no field. No rule reads them, and their cells are kept in each role's note. */
  readonly otherColumns: readonly string[];
}

/**
 * Reads CSV with a row for each role, and checks it together with `settings`. Faults in the settings alone are not
 * the sheet's, so the defaults then stand in.
 */
export function checkRoleSheet(
  source: string,
  settings: TypedFields = DEFAULT_SETTINGS,
): Result<CheckedSheet, SheetProblem[]> {
  const sheet = readSheet(source, {
    required: ['id', ...Object.keys(ROLE_READERS).filter((field) => !OPTIONAL_FIELDS.includes(field))],
    optional: [...OPTIONAL_FIELDS, NOTE],
  });
  if (!sheet.ok) return fail([sheet.error]);
  const rowTooMany = sheet.value[MAX_ROWS];
  if (rowTooMany) return fail([{ row: rowTooMany.number, cause: TOO_MANY_ROWS }]);

  const roles: Record<string, TypedFields> = {};
  const rowOf = new Map<string, number>();
  const problems: SheetProblem[] = [];
  for (const { number: row, cells, others } of sheet.value) {
    const { id: typedId = '', ...fields } = cells;
    // A draft made in the console may have any id, and its export has to come back as the same document.
    const isDraft = isDisabled(fields) && /^(?!__|\.)[^/]{1,100}$/.test(typedId);
    const id = isDraft ? typedId : typedId.toLowerCase();
    const firstRow = rowOf.get(roleDocument(id));
    if (!isDraft && !isRoleId(id)) {
      problems.push({ row, cause: describeProblem(problemAt(roleDocument(id), 'id', typedId, BAD_ID)) });
    } else if (firstRow !== undefined) {
      problems.push({ row, cause: repeatedId(id, firstRow) });
    } else {
      rowOf.set(roleDocument(id), row);
      const remarks = Object.entries(others).map(([title, text]) => `${title}: ${text}`);
      roles[id] = tidyRole({ ...fields, [NOTE]: [fields[NOTE], ...remarks].filter(Boolean).join('\n') });
    }
  }
  if (problems.length > 0) return fail(problems);

  const ruleset = checkDesign({
    roles,
    settings: checkSettings(settings, []).ok ? settings : DEFAULT_SETTINGS,
  });
  const otherColumns = [...new Set(sheet.value.flatMap(({ others }) => Object.keys(others)))];
  if (ruleset.ok) return ok({ roles, ruleset: ruleset.value, otherColumns });
  const locate = (problem: DesignProblem): SheetProblem => ({
    row: rowOf.get(problem.document) ?? null,
    cause: describeProblem(problem),
  });
  return fail(ruleset.error.map(locate).sort((a, b) => (a.row ?? 0) - (b.row ?? 0)));
}

function repeatedId(id: string, firstRow: number): Bilingual {
  return {
    ko: `id가 ${firstRow}행과 같습니다: ${id}.`,
    en: `The id ${id} is already used in row ${firstRow}.`,
  };
}

/** Mistakes are written out too, misspelt fields included, so that they can be mended in the spreadsheet. */
export function writeRoleSheet(roles: TypedRoles): string {
  const columns = new Set(['id', ...ROLE_FIELDS, ...Object.values(roles).flatMap(Object.keys)]);
  const rows = Object.entries(roles).map(([id, typed]) => {
    const cells = Object.entries(tidyRole(typed)).map(([field, value]) => [
      field,
      value instanceof Object ? JSON.stringify(value) : value,
    ]);
    return { ...Object.fromEntries(cells), id };
  });
  return writeSheet([...columns], rows);
}

/** The rulebook's game, given the text of `content/food-chain/roles.csv`. Throws if that has a mistake. */
export function defaultRuleset(rolesCsv: string): Ruleset {
  return defaultRoles(rolesCsv).ruleset;
}

export function defaultRoles(rolesCsv: string): CheckedSheet {
  const sheet = checkRoleSheet(rolesCsv);
  if (sheet.ok) return sheet.value;
  throw new Error(sheet.error.map(({ row, cause }) => `roles.csv:${row ?? 1}: ${cause.en}`).join('\n'));
}
