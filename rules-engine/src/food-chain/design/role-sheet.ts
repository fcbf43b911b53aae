import { fail, ok, type Result } from '../../core/index.ts';
import type { SheetProblem } from '../../spreadsheet/index.ts';
import type { Ruleset } from '../model/ruleset.ts';
import { checkDesign } from './check-design.ts';
import type { TypedRoles } from './check-roles.ts';
import { checkSettings, DEFAULT_SETTINGS } from './check-settings.ts';
import {
  readDocumentSheet,
  requireSheet,
  writeDocumentSheet,
  type DocumentSheet,
  type SheetKind,
} from './document-sheet.ts';
import type { TypedFields } from './fields.ts';
import { roleDocument } from './problem.ts';
import { NOTE, OPTIONAL_FIELDS, ROLE_FIELDS, ROLE_READERS, tidyRole } from './role-fields.ts';

const ROLE_SHEET: SheetKind = {
  columns: {
    required: Object.keys(ROLE_READERS).filter((field) => !OPTIONAL_FIELDS.includes(field)),
    optional: [...OPTIONAL_FIELDS, NOTE],
  },
  pathOf: roleDocument,
  tidy: tidyRole,
};

export interface CheckedSheet extends Pick<DocumentSheet, 'otherColumns'> {
  /** A document for each row, the disabled ones too. */
  readonly roles: TypedRoles;
  readonly ruleset: Ruleset;
}

/**
 * Reads CSV with a row for each role, and checks it together with `settings`. Faults in the settings alone are not
 * the sheet's, so the defaults then stand in.
 */
export function checkRoleSheet(
  source: string,
  settings: TypedFields = DEFAULT_SETTINGS,
): Result<CheckedSheet, SheetProblem[]> {
  const sheet = readDocumentSheet(source, ROLE_SHEET);
  if (!sheet.ok) return sheet;
  const { documents: roles, otherColumns, locate } = sheet.value;
  const ruleset = checkDesign({
    roles,
    settings: checkSettings(settings, []).ok ? settings : DEFAULT_SETTINGS,
  });
  return ruleset.ok ? ok({ roles, ruleset: ruleset.value, otherColumns }) : fail(locate(ruleset.error));
}

export function writeRoleSheet(roles: TypedRoles): string {
  return writeDocumentSheet(roles, ROLE_FIELDS, ROLE_SHEET);
}

/** The rulebook's game, given the text of `content/food-chain/roles.csv`. Throws if that has a mistake. */
export function defaultRuleset(rolesCsv: string): Ruleset {
  return defaultRoles(rolesCsv).ruleset;
}

export function defaultRoles(rolesCsv: string): CheckedSheet {
  return requireSheet('roles.csv', checkRoleSheet(rolesCsv));
}
