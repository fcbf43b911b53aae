import { canonicalJson, fail, isNone, looseKey, ok, tidyText, type Result } from '../../core/index.ts';
import type { RoleId, Ruleset } from '../model/ruleset.ts';
import type { BaseDesign } from './check-design.ts';
import { fieldsOfSettings, RULE_FIELDS, SETTINGS_READERS } from './check-settings.ts';
import type { TypedFields } from './fields.ts';
import type { Fault } from './problem.ts';
import { fieldsOfRole, ROLE_READERS, tidyRole } from './role-fields.ts';
import { findRole, type RoleNames } from './win-conditions.ts';

/** One field that a cast sets differently. */
export interface CastChange {
  /** Null for a setting. */
  readonly animal: RoleId | null;
  readonly field: string;
  readonly value: unknown;
}

/** What was typed, and what is wrong with it. */
export type Misreading = readonly [typed: unknown, fault: Fault];

const MAX_LENGTH = 10_000;
const ANIMAL_FIELDS = Object.keys(ROLE_READERS).filter((field) => field !== 'enabled');
const LISTS = /^(settings[. ])?(closed|nicknames)\s*[=:]/i;

const NOT_A_CHANGE: Fault = {
  cause: { ko: '변경 사항으로 읽을 수 없습니다.', en: 'This cannot be read as a change.' },
  allowed: {
    ko: `"lion.starvesAfter=2, rounds=3" 꼴의 목록(${MAX_LENGTH}자 이하) 또는 빈 값`,
    en: `a list such as "lion.starvesAfter=2, rounds=3", of up to ${MAX_LENGTH} characters, or empty`,
  },
};

const TWICE: Fault = {
  cause: { ko: '같은 필드를 두 번 바꿉니다.', en: 'This field is changed twice.' },
  allowed: { ko: '필드마다 값 하나', en: 'one value for each field' },
};

/** `animals` are those of the cast. The values stay as typed, for the checks of roles and settings to read. */
export function readChanges(typed: unknown, animals: RoleNames): Result<CastChange[], Misreading[]> {
  const entries = entriesIn(typed);
  if (!entries) return fail([[typed, NOT_A_CHANGE]]);
  const changes: CastChange[] = [];
  const faults: Misreading[] = [];
  for (const entry of entries) {
    const change = readChange(entry, animals);
    if (!change.ok) faults.push([entry, change.error]);
    else if (changes.some((other) => isSameField(other, change.value))) faults.push([entry, TWICE]);
    else changes.push(change.value);
  }
  return faults.length > 0 ? fail(faults) : ok(changes);
}

/** Of an animal, or with null of the settings. */
export function changeableFields(animal: RoleId | null): readonly string[] {
  return animal === null ? RULE_FIELDS : ANIMAL_FIELDS;
}

export function isSameField(one: CastChange, other: Omit<CastChange, 'value'>): boolean {
  return one.animal === other.animal && one.field === other.field;
}

/** The console offers a string, an array of strings, or a map such as `{ lion: { rank: 2 }, rounds: 3 }`. */
export function entriesIn(typed: unknown): string[] | undefined {
  if (isNone(typed)) return [];
  const lines = isMap(typed) ? linesOfMap(typed) : [typed].flat().filter((line) => !isNone(line));
  if (!lines.every((line) => typeof line === 'string') || lines.join().length > MAX_LENGTH) return undefined;
  return lines.flatMap(splitEntries);
}

function isMap(typed: unknown): typed is TypedFields {
  return typed instanceof Object && Object.getPrototypeOf(typed) === Object.prototype;
}

function linesOfMap(map: TypedFields): string[] {
  return Object.entries(map).flatMap(([key, value]) =>
    isMap(value)
      ? Object.entries(value).map(([field, inner]) => `${key}.${field}=${String(inner ?? '')}`)
      : `${key}=${String(value ?? '')}`,
  );
}

/** A comma ends a change, except inside a list of habitats or nicknames, or in a number such as 0,5. */
function splitEntries(line: string): string[] {
  const text = tidyText(line.replace(/[！-～]/g, (wide) => wide.normalize('NFKC')));
  const entries: string[] = [];
  for (const piece of text.split(/[;\r\n、]|,(?!\d)/).map((each) => each.trim())) {
    const last = entries.at(-1);
    if (piece === '') continue;
    if (last && LISTS.test(last) && !/[=:]/.test(piece)) entries.splice(-1, 1, `${last}, ${piece}`);
    else entries.push(...splitAtSpaces(piece));
  }
  return entries;
}

/** As on a command line: `rounds=3 lion.rank=2`. */
function splitAtSpaces(piece: string): string[] {
  const entries: string[] = [];
  for (const word of piece.split(/\s+/)) {
    const last = entries.at(-1);
    if (last === undefined || (last.includes('=') && word.indexOf('=') > 0)) entries.push(word);
    else entries.splice(-1, 1, `${last} ${word}`);
  }
  return entries;
}

function readChange(entry: string, animals: RoleNames): Result<CastChange, Fault> {
  const at = entry.search(/[=:]/);
  if (at < 1) return fail(NOT_A_CHANGE);
  const value = entry.slice(at + 1).trim();
  const words = entry
    .slice(0, at)
    .split(/[.\s]+/)
    .filter(Boolean);
  const typedField = words.pop() ?? '';
  const owner = words.join(' ');
  const animal = owner === '' || looseKey(owner) === 'settings' ? null : findRole(owner, animals);
  if (animal === undefined) {
    const ids = [...animals.keys()].join(', ');
    return fail({
      cause: { ko: '이 구성에 없는 동물입니다.', en: 'That animal is not in this cast.' },
      allowed: { ko: ids, en: ids },
    });
  }
  const fields = changeableFields(animal);
  const field = fields.find((name) => looseKey(name) === looseKey(typedField));
  if (field) return ok({ animal, field, value });
  const listed = fields.join(', ');
  return fail({
    cause: {
      ko: '바꿀 수 있는 필드가 아닙니다. 철자를 확인하세요.',
      en: 'A cast can change no such field. Check its spelling.',
    },
    allowed:
      animal === null
        ? {
            ko: `${listed} 또는 lion.rank 같은 동물의 필드`,
            en: `${listed}, or an animal's field such as lion.rank`,
          }
        : { ko: listed, en: listed },
  });
}

export function writeChange({ animal, field, value }: CastChange): string {
  return `${animal === null ? '' : `${animal}.`}${field}=${[value].flat().join(', ')}`;
}

/** The text that reads back as these changes. */
export function writeChanges(changes: readonly CastChange[]): string {
  return changes.map(writeChange).join('; ');
}

export function withChanges({ roles, settings }: BaseDesign, changes: readonly CastChange[]): BaseDesign {
  const fieldsFor = (id: RoleId | null): TypedFields =>
    Object.fromEntries(
      changes.filter(({ animal }) => animal === id).map(({ field, value }) => [field, value]),
    );
  return {
    roles: Object.fromEntries(Object.entries(roles).map(([id, role]) => [id, { ...role, ...fieldsFor(id) }])),
    settings: { ...settings, ...fieldsFor(null) },
  };
}

/** Whether a change sets a field to what the roles or the settings say already. */
export function changesNothing(
  { roles, settings }: BaseDesign,
  { animal, field, value }: CastChange,
): boolean {
  const readers: Partial<Record<string, { read(typed: unknown): unknown }>> = SETTINGS_READERS;
  const meaning = (typed: unknown): string =>
    canonicalJson(animal === null ? (readers[field]?.read(typed) ?? typed) : tidyRole({ [field]: typed }));
  return meaning(value) === meaning((animal === null ? settings : roles[animal])?.[field] ?? '');
}

/** What a cast of this ruleset's animals must change, to publish as that ruleset. */
export function changesToReach(design: BaseDesign, { roles, settings }: Ruleset): CastChange[] {
  const changesOf = (animal: RoleId | null, fields: TypedFields): CastChange[] =>
    Object.entries(fields).map(([field, value]) => ({ animal, field, value }));
  return [
    ...roles.flatMap((role) => changesOf(role.id, fieldsOfRole(role))),
    ...changesOf(null, fieldsOfSettings(settings)),
  ].filter((change) => change.field !== 'enabled' && !changesNothing(design, change));
}
