import { canonicalJson, entriesOf, tidyText, type ValueReader } from '../../../core/index.ts';
import type { WinRule } from '../../model/win-rule.ts';
import { winRuleOf } from '../../rules/victory.ts';
import { tidyCast } from '../cast-sheet.ts';
import { CAST_FIELDS, CAST_READERS } from '../check-cast.ts';
import type { Design } from '../check-design.ts';
import { RULE_FIELDS, SETTINGS_READERS } from '../check-settings.ts';
import type { TypedFields } from '../fields.ts';
import { SETTINGS_DOCUMENT } from '../problem.ts';
import { NOTE, OPTIONAL_FIELDS, ROLE_FIELDS, ROLE_READERS, tidyRole } from '../role-fields.ts';

/** A design as its documents, by path: `roles/lion`, `casts/seats-6` and `settings/food-chain`. */
export type Documents = Readonly<Record<string, TypedFields>>;

export type DocumentKind = 'roles' | 'casts' | 'settings';

export function placeOf(path: string): { kind: DocumentKind; id: string } {
  const [kind, id = ''] = path.split('/');
  return { kind: kind === 'roles' || kind === 'casts' ? kind : 'settings', id };
}

export function documentsOf({ roles, casts, settings }: Design): Documents {
  const under = (kind: DocumentKind, documents: Documents): Documents =>
    Object.fromEntries(Object.entries(documents).map(([id, fields]) => [`${kind}/${id}`, fields]));
  return { ...under('roles', roles), ...under('casts', casts), [SETTINGS_DOCUMENT]: settings };
}

export function designFrom(documents: Documents): Design {
  const under = (kind: DocumentKind): Documents =>
    Object.fromEntries(
      Object.entries(documents)
        .filter(([path]) => placeOf(path).kind === kind)
        .map(([path, fields]) => [placeOf(path).id, fields]),
    );
  return { roles: under('roles'), casts: under('casts'), settings: documents[SETTINGS_DOCUMENT] ?? {} };
}

type Fields = ReadonlyMap<string, ValueReader<unknown> | undefined>;

function form(names: readonly string[], readers: Readonly<Record<string, ValueReader<unknown>>>): Fields {
  return new Map(names.map((name) => [name, readers[name]]));
}

/** The fields of each kind of form, in order, with the checker's reader for those that are read alone. */
export function fieldsOf(kind: DocumentKind): Fields {
  if (kind === 'roles') return form(ROLE_FIELDS, ROLE_READERS);
  if (kind === 'casts') return form(CAST_FIELDS, CAST_READERS);
  return form([...RULE_FIELDS, ...Object.keys(SETTINGS_READERS)], SETTINGS_READERS);
}

/** What `winArgument` holds for a win condition as typed. */
export function winArgumentOf(winCondition: unknown): WinRule['argument'] | undefined {
  const kind = ROLE_READERS.winCondition.read(winCondition);
  return kind && winRuleOf(kind).argument;
}

const MAY_BE_LEFT_OUT = [NOTE, 'closed', 'changes', ...OPTIONAL_FIELDS];

/** What a field means, however it was spelt. One that cannot be read stays as typed. */
export function meaningOf(path: string, field: string, typed: unknown): unknown {
  const value = typed === undefined && MAY_BE_LEFT_OUT.includes(field) ? '' : typed;
  if (value === undefined) return undefined;
  const { kind } = placeOf(path);
  if (kind === 'roles') return tidyRole({ [field]: value })[field];
  if (kind === 'casts') return tidyCast({ [field]: value })[field];
  if (field === 'nicknames')
    return entriesOf(value).map((entry) => (typeof entry === 'string' ? tidyText(entry) : entry));
  return fieldsOf(kind).get(field)?.read(value) ?? value;
}

export function meansTheSame(path: string, field: string, a: unknown, b: unknown): boolean {
  // Spreadsheets change the spaces and line ends in a text.
  const spell = (typed: unknown): string => {
    const meaning = meaningOf(path, field, typed);
    return canonicalJson(
      typeof meaning === 'string'
        ? tidyText(meaning).replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ')
        : meaning,
    );
  };
  return a === b || spell(a) === spell(b);
}
