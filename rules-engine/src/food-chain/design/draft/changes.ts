import type { TypedFields } from '../fields.ts';
import { meansTheSame, type Documents } from './documents.ts';

/** A side is absent where there was, or will be, no such field or document. */
export type DesignChange =
  | { readonly path: string; readonly field: string; readonly before?: unknown; readonly after?: unknown }
  | {
      readonly path: string;
      readonly field: null;
      readonly before?: TypedFields;
      readonly after?: TypedFields;
    };

/** A value that is only spelt differently, as "2" and 2, is no change. */
export function changesBetween(old: Documents, next: Documents): DesignChange[] {
  return Object.keys({ ...old, ...next })
    .sort()
    .flatMap((path): DesignChange[] => {
      const [before, after] = [old[path], next[path]];
      if (!before || !after) return [{ path, field: null, before, after }];
      return fieldsThatDiffer(path, before, after).map((field) => ({
        path,
        field,
        before: fieldOf(before, field),
        after: fieldOf(after, field),
      }));
    });
}

function fieldsThatDiffer(path: string, a: TypedFields, b: TypedFields): string[] {
  return Object.keys({ ...b, ...a }).filter(
    (field) => !meansTheSame(path, field, fieldOf(a, field), fieldOf(b, field)),
  );
}

/** A slip in the console can name a field `constructor`. */
function fieldOf(fields: TypedFields, field: string): unknown {
  return Object.hasOwn(fields, field) ? fields[field] : undefined;
}

export function withChanges(documents: Documents, changes: readonly DesignChange[]): Documents {
  const changed = new Map(Object.entries(documents));
  for (const change of changes) {
    const fields = changed.get(change.path);
    const after =
      change.field === null ? change.after : fields && withField(fields, change.field, change.after);
    if (after) changed.set(change.path, after);
    else changed.delete(change.path);
  }
  return Object.fromEntries(changed);
}

/** Without the field, if `value` is undefined. */
export function withField(fields: TypedFields, field: string, value: unknown): TypedFields {
  return Object.fromEntries(
    Object.entries({ ...fields, [field]: value }).filter(([, each]) => each !== undefined),
  );
}

/**
 * How a change stands against the documents as they now are. It is in `conflict` if someone else has changed what
 * it changes, to something else, since it was made.
 */
export function standingOf(change: DesignChange, stored: Documents): 'pending' | 'done' | 'conflict' {
  const { path } = change;
  const fields = stored[path];
  const holds = (side: 'before' | 'after'): boolean => {
    if (change.field !== null)
      return !!fields && meansTheSame(path, change.field, fieldOf(fields, change.field), change[side]);
    const expected = change[side];
    return fields && expected ? fieldsThatDiffer(path, fields, expected).length === 0 : fields === expected;
  };
  if (holds('after')) return 'done';
  return holds('before') ? 'pending' : 'conflict';
}
