import { readControls } from '../check-settings.ts';
import { SETTINGS_DOCUMENT } from '../problem.ts';
import { NOTE } from '../role-fields.ts';
import { changesBetween, standingOf, withChanges, withField, type DesignChange } from './changes.ts';
import type { Documents } from './documents.ts';

/** A designer's unpublished work. Each change remembers what it replaced, which is how a conflict is noticed. */
export type Draft = readonly DesignChange[];

export function conflictsIn(draft: Draft, stored: Documents): DesignChange[] {
  return draft.filter((change) => standingOf(change, stored) === 'conflict');
}

/** The draft whose documents are `edited`. Editing settles no conflict. */
export function redraft(stored: Documents, draft: Draft, edited: Documents): Draft {
  const conflicts = conflictsIn(draft, stored).map((conflict): DesignChange => {
    const fields = edited[conflict.path];
    if (conflict.field === null) return { ...conflict, after: fields };
    return fields ? { ...conflict, after: fields[conflict.field] } : conflict;
  });
  const isContested = ({ path, field }: DesignChange): boolean =>
    conflicts.some((each) => each.path === path && (each.field === null || each.field === field));
  return [...conflicts, ...changesBetween(stored, edited).filter((change) => !isContested(change))];
}

/** Drops one change, in conflict or not, so that what is stored stands. */
export function withoutChange(draft: Draft, { path, field }: DesignChange): Draft {
  return draft.filter((change) => change.path !== path || change.field !== field);
}

/** Settles a conflict in the draft's favour. A field of a document that has been deleted cannot be kept. */
export function insistOn(stored: Documents, draft: Draft, conflict: DesignChange): Draft {
  return [...withoutChange(draft, conflict), ...changesBetween(stored, withChanges(stored, [conflict]))];
}

/** Drops the changes that have since been made by someone else, or published. */
export function stillToDo(draft: Draft, stored: Documents): Draft {
  return draft.filter((change) => standingOf(change, stored) !== 'done');
}

/**
 * What takes the design back to `earlier`. As with `roles restore`, notes and the controls such as `paused` stay,
 * and what was added since is disabled rather than deleted.
 */
export function rollbackTo(earlier: Documents, stored: Documents): Draft {
  const disabled = Object.entries(stored).map(([path, fields]) => [path, { ...fields, enabled: false }]);
  const kept = (path: string): string[] =>
    path === SETTINGS_DOCUMENT ? Object.keys(readControls({})) : [NOTE];
  const restored = Object.entries(earlier).map(([path, fields]) => {
    const now = stored[path];
    return [
      path,
      now ? kept(path).reduce((each, field) => withField(each, field, now[field]), fields) : fields,
    ];
  });
  return changesBetween(stored, Object.fromEntries([...disabled, ...restored]));
}
