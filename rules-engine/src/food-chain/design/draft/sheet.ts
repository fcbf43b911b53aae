import { ok, type Result } from '../../../core/index.ts';
import type { SheetProblem } from '../../../spreadsheet/index.ts';
import { checkCastSheet, holdsCasts } from '../cast-sheet.ts';
import type { Design } from '../check-design.ts';
import { withCasts, withRoles } from '../revise.ts';
import { checkRoleSheet } from '../role-sheet.ts';

export interface ImportedSheet {
  readonly design: Design;
  /** Columns that went into the notes. */
  readonly otherColumns: readonly string[];
}

/** The design with a sheet's roles or casts, whichever it holds. Those that it lacks are disabled. */
export function withSheet(design: Design, csv: string): Result<ImportedSheet, SheetProblem[]> {
  const sheet = holdsCasts(csv) ? checkCastSheet(csv, design) : checkRoleSheet(csv, design.settings);
  if (!sheet.ok) return sheet;
  const { value } = sheet;
  const revised = 'casts' in value ? withCasts(design, value.casts) : withRoles(design, value.roles);
  return ok({ design: revised, otherColumns: value.otherColumns });
}
