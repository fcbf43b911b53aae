import { entriesOf } from '@food-chain/rules-engine/core';
import {
  animalsIn,
  castEntriesIn,
  designFrom,
  fieldsOf,
  meaningOf,
  placeOf,
  type CastChange,
  type DesignChange,
  type Documents,
} from '@food-chain/rules-engine/food-chain/design';
import { SETTINGS_PATH } from '@food-chain/rules-engine/documents';
import { m } from '#lib/paraglide/messages.js';
import { choiceLabel, fieldLabel } from './field-words.ts';
import { nameOf } from './names.ts';

const LONGEST_VALUE = 200;

export function subjectOf({ path }: DesignChange, documents: Documents): string {
  const name = nameOf(documents, path);
  return placeOf(path).kind === 'casts' ? m.studio_subject_cast({ name }) : name;
}

export function describeChange({ path, field, before, after }: DesignChange, documents: Documents): string {
  if (field === null) return (after ? m.studio_change_added : m.studio_change_deleted)(placeOf(path));
  const [old, next] = [before, after].map((typed) => entriesInWords(path, field, typed, documents));
  if (!old || !next) {
    return m.studio_change_value({
      field: fieldLabel(field),
      before: describeValue(path, field, before, documents),
      after: describeValue(path, field, after, documents),
    });
  }
  const added = next.filter((entry) => !old.includes(entry)).join(', ');
  const removed = old.filter((entry) => !next.includes(entry)).join(', ');
  const edits = [
    added && m.studio_list_added({ entries: added }),
    removed && m.studio_list_removed({ entries: removed }),
  ];
  return m.studio_change_list({
    field: fieldLabel(field),
    edits: edits.filter(Boolean).join('; ') || m.studio_list_reordered(),
  });
}

export function describeValue(path: string, field: string, typed: unknown, documents: Documents): string {
  const words =
    entriesInWords(path, field, typed, documents)?.join(', ') ?? valueInWords(path, field, typed, documents);
  return words.length > LONGEST_VALUE ? `${words.slice(0, LONGEST_VALUE)}…` : words || m.studio_empty();
}

function valueInWords(path: string, field: string, typed: unknown, documents: Documents): string {
  const meaning = meaningOf(path, field, typed) ?? '';
  if (typeof meaning === 'boolean') return meaning ? m.studio_yes() : m.studio_no();
  if (field === 'closed' && Array.isArray(meaning)) return meaning.map(choiceLabel).join(', ');
  const text = asText(meaning);
  if (field === 'winArgument' && `roles/${text}` in documents) return nameOf(documents, `roles/${text}`);
  return fieldsOf(placeOf(path).kind).get(field)?.input?.kind === 'choice' ? choiceLabel(text) : text;
}

/** For the fields that are long lists, of which only the difference is worth telling. */
function entriesInWords(
  path: string,
  field: string,
  typed: unknown,
  documents: Documents,
): string[] | undefined {
  if (field === 'nicknames') return entriesOf(typed).map((entry) => asText(entry).trim());
  if (placeOf(path).kind !== 'casts') return undefined;
  const { roles } = designFrom(documents);
  if (field === 'animals') return animalsIn(typed, roles).map((id) => nameOf(documents, `roles/${id}`));
  if (field !== 'changes') return undefined;
  return castEntriesIn(typed, roles).map(({ text, change }) => {
    if (!change) return text;
    const value = describeValue(pathOf(change), change.field, change.value, documents);
    return `“${labelOf(change, documents)}: ${value}”`;
  });
}

/** The document whose field a cast's change overrides. */
export function pathOf({ animal }: Pick<CastChange, 'animal'>): string {
  return animal === null ? SETTINGS_PATH : `roles/${animal}`;
}

export function labelOf(change: CastChange, documents: Documents): string {
  const field = fieldLabel(change.field);
  return change.animal === null ? field : `${nameOf(documents, pathOf(change))} › ${field}`;
}

/** The console can put a map or an array in any field. */
export function asText(typed: unknown): string {
  return typed instanceof Object ? JSON.stringify(typed) : String(typed ?? '');
}
