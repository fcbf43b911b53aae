import { isDeepStrictEqual } from 'node:util';
import { ROLES_PATH, SETTINGS_PATH } from '@food-chain/rules-engine/documents';
import { tidyRole, type Design, type TypedFields } from '@food-chain/rules-engine/food-chain/design';

/** One document that differs between two designs. */
export interface Change {
  readonly path: string;
  readonly before: TypedFields | undefined;
  readonly after: TypedFields | undefined;
}

/** Roles that only spell a value differently, as "2" and 2, are the same. */
export function changesBetween(before: Design, after: Design): Change[] {
  const [old, next] = [documentsOf(before), documentsOf(after)];
  return [...new Set([...old.keys(), ...next.keys()])]
    .sort()
    .map((path) => ({ path, before: old.get(path), after: next.get(path) }))
    .filter((change) => !isDeepStrictEqual(change.before, change.after));
}

function documentsOf({ roles, settings }: Design): Map<string, TypedFields> {
  const tidied = Object.entries(roles).map(
    ([id, role]) => [`${ROLES_PATH}/${id}`, { note: '', ...tidyRole(role) }] as const,
  );
  return new Map([...tidied, [SETTINGS_PATH, settings]]);
}

export function describeChange({ path, before, after }: Change): string[] {
  if (!before) return [`+ ${path} ${show(after)}`];
  if (!after) return [`- ${path} ${show(before)}`];
  return [...new Set([...Object.keys(after), ...Object.keys(before)])]
    .filter((field) => !isDeepStrictEqual(before[field], after[field]))
    .map((field) => `~ ${path} ${field}: ${show(before[field])} → ${show(after[field])}`);
}

function show(value: unknown): string {
  return value === undefined ? '(no field)' : JSON.stringify(value);
}
