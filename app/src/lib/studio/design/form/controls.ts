import { entriesOf } from '@food-chain/rules-engine/core';
import { AREAS } from '@food-chain/rules-engine/food-chain';
import {
  animalsIn,
  designFrom,
  fieldsOf,
  meaningOf,
  placeOf,
  winArgumentOf,
  type Documents,
  type TypedFields,
} from '@food-chain/rules-engine/food-chain/design';
import { asText } from '../change-words.ts';
import { choiceLabel } from '../field-words.ts';
import { iconOf, nameOf, pathsOf } from '../names.ts';

export interface Option {
  readonly value: string;
  readonly label: string;
  readonly icon?: string;
}

export type Control =
  | { readonly kind: 'switch'; readonly isOn: boolean }
  | { readonly kind: 'select'; readonly options: readonly Option[]; readonly chosen: string }
  | { readonly kind: 'ticks'; readonly options: readonly Option[]; readonly ticked: readonly string[] }
  | {
      readonly kind: 'text';
      readonly text: string;
      readonly rows?: number;
      readonly keys?: 'numeric' | 'decimal';
    };

const optionsOf = (choices: readonly string[]): Option[] =>
  choices.map((value) => ({ value, label: choiceLabel(value) }));

function animalOptions(documents: Documents): Option[] {
  return pathsOf('roles', documents).map((path) => ({
    value: placeOf(path).id,
    label: nameOf(documents, path),
    icon: iconOf(documents[path] ?? {}),
  }));
}

/** The control for one of `fields`, which is what the checker's reader for it asks for. */
export function controlFor(path: string, field: string, fields: TypedFields, documents: Documents): Control {
  const { kind, id } = placeOf(path);
  const typed = fields[field];
  const meaning = meaningOf(path, field, typed);
  const input = fieldsOf(kind).get(field)?.input;
  if (input?.kind === 'yes-or-no') return { kind: 'switch', isOn: meaning === true };
  if (input?.kind === 'choice')
    return { kind: 'select', options: optionsOf(input.choices), chosen: asText(meaning) };
  if (input?.kind === 'number')
    return { kind: 'text', text: asText(typed), keys: input.isWhole ? 'numeric' : 'decimal' };

  // These are lists, or depend on other fields.
  const animals = (): string[] => animalsIn(typed, designFrom(documents).roles);
  switch (field) {
    case 'note':
      return { kind: 'text', text: asText(typed), rows: 2 };
    case 'nicknames':
      return { kind: 'text', text: entriesOf(typed).map(nicknameText).join('\n'), rows: 8 };
    case 'closed':
      return { kind: 'ticks', options: optionsOf(AREAS), ticked: entriesOf(meaning).map(asText) };
    case 'animals':
      return { kind: 'ticks', options: animalOptions(documents), ticked: animals() };
    case 'winArgument': {
      if (winArgumentOf(fields.winCondition) !== 'role')
        return { kind: 'text', text: asText(typed), keys: 'numeric' };
      const options = animalOptions(documents).filter(({ value }) => value !== id);
      return { kind: 'select', options, chosen: animals().join(' ') };
    }
    default:
      return { kind: 'text', text: asText(typed) };
  }
}

function nicknameText(entry: unknown): string {
  const isPair = entry instanceof Object && 'ko' in entry && 'en' in entry;
  return isPair ? `${entry.ko} / ${entry.en}` : asText(entry).trim();
}
