import { entriesOf } from '../../../core/index.ts';
import { RULEBOOK_CAST } from '../../model/cast.ts';
import { entriesIn, readChanges, withChanges, writeChange, type CastChange } from '../cast-changes.ts';
import { namesOf } from '../check-cast.ts';
import type { Design } from '../check-design.ts';
import type { TypedRoles } from '../check-roles.ts';
import { withCastFields } from '../revise-cast.ts';
import { findRole } from '../win-conditions.ts';

/** The ids in a list of animals, such as a cast's. What names no animal stays as typed. */
export function animalsIn(typed: unknown, roles: TypedRoles): string[] {
  const known = namesOf(roles, Object.keys(roles));
  return entriesOf(typed)
    .map((entry) => String(entry).trim())
    .flatMap(
      (entry) => findRole(entry, known) ?? entry.split(/\s+/).map((word) => findRole(word, known) ?? word),
    );
}

/** One entry of a cast's `changes`. */
export interface CastEntry {
  readonly text: string;
  /** `null` if it cannot be read. */
  readonly change: CastChange | null;
}

/** Each is read alone, so that one mistake leaves a form the others to show. */
export function castEntriesIn(typed: unknown, roles: TypedRoles): CastEntry[] {
  const known = namesOf(roles, Object.keys(roles));
  return (entriesIn(typed) ?? [JSON.stringify(typed)]).map((text) => {
    const read = readChanges(text, known);
    return { text, change: (read.ok && read.value[0]) || null };
  });
}

/** What was typed into one entry's box never becomes two entries. */
export function writeCastEntry({ animal, field, value }: CastChange): string {
  const separator = field === 'closed' || field === 'nicknames' ? ', ' : ' ';
  const text = [value ?? ''].flat().join(', ');
  return writeChange({ animal, field, value: text.replace(/[;\n、=:；，＝：]|,(?!\d) ?/g, separator) });
}

/** Takes in what the tuner proposes for a cast. For the rulebook's, that changes the roles and settings themselves. */
export function withProposal(design: Design, cast: string, changes: readonly CastChange[]): Design {
  if (cast === RULEBOOK_CAST) return { ...design, ...withChanges(design, changes) };
  const fields = changes.map(({ animal, field, value }) => [animal ? `${animal}.${field}` : field, value]);
  const revised = withCastFields(design, cast, Object.fromEntries(fields));
  return revised.ok ? revised.value : design;
}
