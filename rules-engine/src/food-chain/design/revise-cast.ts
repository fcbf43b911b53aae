import { fail, ok, type Result } from '../../core/index.ts';
import type { Ruleset } from '../model/ruleset.ts';
import { changesNothing, changesToReach, isSameField, writeChanges } from './cast-changes.ts';
import { tidyCast } from './cast-sheet.ts';
import { CAST_FIELDS, checkCast, checkCastCount, readLineup } from './check-cast.ts';
import type { Design } from './check-design.ts';
import { isDisabled } from './check-roles.ts';
import { problemsOf, type TypedFields } from './fields.ts';
import type { DesignProblem } from './problem.ts';
import { unlessWorse } from './revise.ts';

/**
 * Changes a cast, or makes one. A key that is none of its own fields, such as `lion.rank` or `rounds`, goes into its
 * `changes`, or comes out of them if it is the usual value. Fails with the problems that this would add.
 */
export function withCastFields(
  design: Design,
  id: string,
  fields: TypedFields,
): Result<Design, DesignProblem[]> {
  const entries = Object.entries(fields);
  const own = entries.filter(([key]) => CAST_FIELDS.includes(key));
  const others = entries.filter(([key]) => !CAST_FIELDS.includes(key));
  const before = design.casts[id] ?? { changes: '', enabled: true };
  const edited = withMoreChanges(
    design,
    id,
    tidyCast({ ...before, ...Object.fromEntries(own) }),
    Object.fromEntries(others),
  );
  if (!edited.ok) return edited;
  const revised = { ...design, casts: { ...design.casts, [id]: edited.value } };
  return unlessWorse(revised, problemsWith(design, id), problemsWith(revised, id));
}

function withMoreChanges(
  design: Design,
  id: string,
  cast: TypedFields,
  more: TypedFields,
): Result<TypedFields, DesignProblem[]> {
  if (Object.keys(more).length === 0) return ok(cast);
  const [old, added] = [
    readLineup(design.roles, id, cast),
    readLineup(design.roles, id, { ...cast, changes: more }),
  ];
  if (!old.ok || !added.ok) return fail([...problemsOf(old.ok ? added : old)]);
  const { changes } = added.value;
  const kept = old.value.changes.filter((change) => !changes.some((other) => isSameField(change, other)));
  return ok({
    ...cast,
    changes: writeChanges([...kept, ...changes.filter((change) => !changesNothing(design, change))]),
  });
}

function problemsWith(design: Design, id: string): readonly DesignProblem[] {
  const cast = design.casts[id];
  return !cast || isDisabled(cast) ? [] : [...checkCastCount(design), ...problemsOf(checkCast(design, id))];
}

/** Sets a cast's animals and changes so that it publishes as this ruleset. The roles and settings stay as they are. */
export function withCastRuleset(
  design: Design,
  id: string,
  ruleset: Ruleset,
): Result<Design, DesignProblem[]> {
  const animals = ruleset.roles.map((role) => role.id).join(', ');
  const names = design.casts[id] ? {} : { nameKo: id, nameEn: id };
  return withCastFields(design, id, {
    ...names,
    animals,
    changes: writeChanges(changesToReach(design, ruleset)),
    enabled: true,
  });
}
