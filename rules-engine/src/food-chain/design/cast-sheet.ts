import { fail, ok, yesOrNo, type Result } from '../../core/index.ts';
import type { SheetProblem } from '../../spreadsheet/index.ts';
import { entriesIn } from './cast-changes.ts';
import { CAST_FIELDS, checkCast, checkCastCount, enabledCasts } from './check-cast.ts';
import type { BaseDesign, TypedCasts } from './check-design.ts';
import {
  readDocumentSheet,
  writeDocumentSheet,
  type DocumentSheet,
  type SheetKind,
} from './document-sheet.ts';
import { problemsOf, type TypedFields } from './fields.ts';
import { castDocument } from './problem.ts';
import { NOTE } from './role-fields.ts';

export const CAST_SHEET: SheetKind = {
  columns: { required: CAST_FIELDS.filter((field) => field !== NOTE), optional: [NOTE] },
  pathOf: castDocument,
  tidy: tidyCast,
};

export interface CheckedCastSheet extends Pick<DocumentSheet, 'otherColumns'> {
  /** A document for each row, the disabled ones too. */
  readonly casts: TypedCasts;
}

/** Arrays and maps from the console become the text that means the same, so that a cell can hold them. */
export function tidyCast(typed: TypedFields): TypedFields {
  const { animals, changes, enabled } = typed;
  return {
    ...typed,
    ...(Array.isArray(animals) && { animals: animals.join(', ') }),
    ...(changes instanceof Object && { changes: entriesIn(changes)?.join('; ') ?? changes }),
    ...(enabled !== undefined && { enabled: yesOrNo.read(enabled) ?? enabled }),
  };
}

/** Tells a sheet of casts from one of roles, by the titles of its columns. */
export function holdsCasts(source: string): boolean {
  const hasCell = (title: string): boolean =>
    new RegExp(`(^|[,;\\t|"]) {0,9}${title} {0,9}([,;\\t|"]|$)`, 'im').test(source);
  return hasCell('(animals|changes)') && !hasCell('win.?Condition');
}

/** Reads CSV with a row for each cast, and checks it against these roles and settings. */
export function checkCastSheet(source: string, base: BaseDesign): Result<CheckedCastSheet, SheetProblem[]> {
  const sheet = readDocumentSheet(source, CAST_SHEET);
  if (!sheet.ok) return sheet;
  const { documents: casts, otherColumns, locate } = sheet.value;
  const design = { ...base, casts };
  const problems = [
    ...checkCastCount(design),
    // A fault of the roles or settings alone is not the sheet's.
    ...enabledCasts(design).flatMap((id) =>
      problemsOf(checkCast(design, id)).filter(({ document }) => document === castDocument(id)),
    ),
  ];
  return problems.length > 0 ? fail(locate(problems)) : ok({ casts, otherColumns });
}

export function writeCastSheet(casts: TypedCasts): string {
  return writeDocumentSheet(casts, CAST_FIELDS, CAST_SHEET);
}
