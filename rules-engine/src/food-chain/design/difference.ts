import { canonicalJson } from '../../core/index.ts';
import { tidyCast } from './cast-sheet.ts';
import type { Design } from './check-design.ts';
import type { TypedFields } from './fields.ts';
import { castDocument, roleDocument, SETTINGS_DOCUMENT } from './problem.ts';
import { tidyRole } from './role-fields.ts';

/** One document that differs between two designs. It is `undefined` in a design that lacks it. */
export interface DocumentEdit {
  readonly path: string;
  readonly before: TypedFields | undefined;
  readonly after: TypedFields | undefined;
  /** Those that differ. */
  readonly fields: readonly string[];
}

/** Roles that only spell a value differently, as "2" and 2, are the same. */
export function editsBetween(oldDesign: Design, newDesign: Design): DocumentEdit[] {
  const [old, next] = [documentsOf(oldDesign), documentsOf(newDesign)];
  return [...new Set([...old.keys(), ...next.keys()])].sort().flatMap((path) => {
    const [before, after] = [old.get(path), next.get(path)];
    const fields = Object.keys({ ...after, ...before }).filter(
      (field) => canonicalJson(before?.[field]) !== canonicalJson(after?.[field]),
    );
    return fields.length > 0 ? [{ path, before, after, fields }] : [];
  });
}

function documentsOf({ roles, settings, casts }: Design): Map<string, TypedFields> {
  const tidied = Object.entries(roles).map(
    ([id, role]) => [roleDocument(id), { note: '', ...tidyRole(role) }] as const,
  );
  return new Map<string, TypedFields>([
    ...tidied,
    [SETTINGS_DOCUMENT, { closed: '', ...settings }],
    ...Object.entries(casts).map(
      ([id, cast]) => [castDocument(id), { note: '', changes: '', ...tidyCast(cast) }] as const,
    ),
  ]);
}
