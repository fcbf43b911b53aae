import {
  isNone,
  oneOf,
  orEmpty,
  textUpTo,
  wholeNumberFrom,
  yesOrNo,
  type ValueReader,
} from '../../core/index.ts';
import { yesOrNoField } from '../abilities/ability.ts';
import { ABILITIES } from '../abilities/index.ts';
import type { Traits } from '../model/ability-types.ts';
import { ANIMAL_ICONS } from '../model/icons.ts';
import { AREAS, MAX_ROUNDS, MAX_SEATS, type Role } from '../model/ruleset.ts';
import { WIN_RULES } from '../rules/victory.ts';
import type { TypedFields, ValuesOf } from './fields.ts';

const nameText = textUpTo(20);

export const areaReader = oneOf(AREAS, {
  river: ['강'],
  sky: ['하늘'],
  field: ['들', '들판'],
  forest: ['숲'],
});

export const nameReader: ValueReader<string> = {
  allowed: { ko: '1~20자의 이름', en: 'a name of 1 to 20 characters' },
  read(typed) {
    const text = nameText.read(typed);
    // Saving in an encoding without Hangul leaves only question marks.
    return text !== undefined && /\p{L}/u.test(text) ? text : undefined;
  },
};

const ABILITY_FIELDS = ABILITIES.map(({ field }) => field);

const ABILITY_READERS = Object.fromEntries(
  ABILITY_FIELDS.map(({ name, reader }) => [name, reader]),
) as Record<keyof Traits, ValueReader<boolean | number>>;

/** The fields of newer abilities. A document or a sheet may leave them out, and they then count as empty. */
export const OPTIONAL_FIELDS: readonly string[] = ABILITY_FIELDS.flatMap(({ name, isRequired }) =>
  isRequired ? [] : name,
);

/** In the order of a sheet's columns. */
export const ROLE_READERS = {
  nameKo: nameReader,
  nameEn: nameReader,
  icon: oneOf(ANIMAL_ICONS),
  rank: orEmpty(wholeNumberFrom(1, MAX_SEATS), null),
  home: areaReader,
  flies: yesOrNoField,
  starvesAfter: orEmpty(wholeNumberFrom(1, MAX_ROUNDS), null),
  peeks: orEmpty(wholeNumberFrom(0, MAX_SEATS - 1), 0),
  attacks: yesOrNoField,
  ...ABILITY_READERS,
  winCondition: oneOf(
    WIN_RULES.map(({ kind }) => kind),
    Object.fromEntries(WIN_RULES.map(({ kind, koreanName }) => [kind, [koreanName]])),
  ),
  winArgument: {
    allowed: { ko: '역할의 id, 사망자 수 또는 빈 값', en: "a role's id, a number of deaths, or empty" },
    read: (typed: unknown) => (isNone(typed) ? null : textUpTo(40).read(typed)),
  },
  enabled: yesOrNo,
} as const;

export type RoleValues = ValuesOf<typeof ROLE_READERS>;

/** Free text for designers, which no rule reads. */
export const NOTE = 'note';
export const ROLE_FIELDS: readonly string[] = [...Object.keys(ROLE_READERS), NOTE];

export function traitsOf(values: RoleValues): Traits {
  const stated = ABILITY_FIELDS.filter(({ name, isRequired }) => isRequired ?? values[name]);
  return Object.fromEntries(stated.map(({ name }) => [name, values[name]])) as Partial<Traits> as Traits;
}

/** Every value that can be read, in its proper type, and the rest as typed. Empty stays an editable string. */
export function tidyRole(typed: TypedFields): TypedFields {
  const readers: Partial<Record<string, ValueReader<unknown>>> = ROLE_READERS;
  const tidy = (field: string, value: unknown): unknown => {
    const count = field === 'winArgument' ? wholeNumberFrom(1, MAX_SEATS).read(value) : undefined;
    const read = count ?? (Object.hasOwn(readers, field) ? readers[field]?.read(value) : undefined);
    return read === undefined ? value : (read ?? '');
  };
  return Object.fromEntries(Object.entries(typed).map(([field, value]) => [field, tidy(field, value)]));
}

/** The document that reads back as this role. */
export function fieldsOfRole({ name, win, ...role }: Role): TypedFields {
  return {
    nameKo: name.ko,
    nameEn: name.en,
    icon: role.icon,
    rank: role.rank ?? '',
    home: role.home,
    flies: role.flies,
    starvesAfter: role.starvesAfter ?? '',
    peeks: role.peeks,
    attacks: role.attacks,
    ...Object.fromEntries(ABILITY_FIELDS.map(({ name, reader }) => [name, role[name] ?? reader.read('')])),
    winCondition: win.kind,
    winArgument: 'role' in win ? win.role : 'count' in win ? win.count : '',
    enabled: true,
  };
}
