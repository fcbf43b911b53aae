import { entriesOf, fail, ok, yesOrNo, type Bilingual, type Result } from '../../core/index.ts';
import { RULEBOOK_CAST } from '../model/cast.ts';
import { MAX_SEATS, MIN_SEATS, type RoleId, type Ruleset } from '../model/ruleset.ts';
import { readChanges, withChanges, writeChange, type CastChange, type Misreading } from './cast-changes.ts';
import { checkDesign, type BaseDesign, type Design } from './check-design.ts';
import { BAD_ID, isDisabled, isRoleId, namesIn, type TypedRoles } from './check-roles.ts';
import { problemsOf, readFields, unknownFields, type TypedFields } from './fields.ts';
import {
  castDocument,
  placeOf,
  problemAt,
  roleDocument,
  SETTINGS_DOCUMENT,
  type DesignProblem,
  type Fault,
} from './problem.ts';
import { nameReader, NOTE } from './role-fields.ts';
import { findRole, type RoleNames } from './win-conditions.ts';

/** Every edit checks and simulates them all, and every lobby reads their list. */
const MAX_CASTS = 40;

/** `animals` and `changes` are read against the roles. */
export const CAST_READERS = { nameKo: nameReader, nameEn: nameReader, enabled: yesOrNo } as const;

/** In the order of a sheet's columns. */
export const CAST_FIELDS: readonly string[] = ['nameKo', 'nameEn', 'animals', 'changes', 'enabled', NOTE];

export interface CheckedCast {
  readonly name: Bilingual;
  readonly ruleset: Ruleset;
}

export interface Lineup {
  readonly animals: readonly RoleId[];
  readonly changes: readonly CastChange[];
}

const RESERVED_ID: Fault = {
  cause: {
    ko: '기본 규칙의 구성은 roles와 settings가 정합니다.',
    en: "The roles and settings define the rulebook's cast.",
  },
  allowed: { ko: `${RULEBOOK_CAST} 이외의 id`, en: `any id but ${RULEBOOK_CAST}` },
};

const TOO_MANY: Fault = {
  cause: { ko: '켜진 구성이 너무 많습니다.', en: 'Too many casts are enabled.' },
  allowed: { ko: `켜진 구성 ${MAX_CASTS}개까지`, en: `up to ${MAX_CASTS} enabled casts` },
};

/** A disabled cast is a draft, and may hold anything. */
export function enabledCasts({ casts }: Pick<Design, 'casts'>): string[] {
  return Object.keys(casts)
    .filter((id) => !isDisabled(casts[id] ?? {}))
    .sort();
}

export function checkCastCount(design: Pick<Design, 'casts'>): DesignProblem[] {
  const count = enabledCasts(design).length;
  return count > MAX_CASTS ? [problemAt('casts', 'enabled', count, TOO_MANY)] : [];
}

/**
 * Checks a cast as if it were enabled. A problem that the rulebook's cast has too keeps the name of its own
 * document. Every other is the cast's.
 */
export function checkCast(design: Design, id: string): Result<CheckedCast, DesignProblem[]> {
  const document = castDocument(id);
  const typed = design.casts[id] ?? {};
  const read = readFields(document, typed, CAST_READERS);
  const lineup = readLineup(design.roles, id, typed);
  const checked = lineup.ok ? checkDesign(designWith(design, lineup.value)) : lineup;
  const problems = [
    ...(isCastId(id) ? [] : [problemAt(document, 'id', id, isRoleId(id) ? RESERVED_ID : BAD_ID)]),
    ...unknownFields(document, typed, CAST_FIELDS),
    ...problemsOf(read),
    ...(lineup.ok ? traceProblems(problemsOf(checked), design, id, lineup.value) : lineup.error),
  ];
  if (!read.ok || !checked.ok || problems.length > 0) return fail(problems);
  return ok({ name: { ko: read.value.nameKo, en: read.value.nameEn }, ruleset: checked.value });
}

export function isCastId(id: string): boolean {
  return isRoleId(id) && id !== RULEBOOK_CAST;
}

/** Reads a cast's `animals` and `changes`. */
export function readLineup(
  roles: TypedRoles,
  id: string,
  typed: TypedFields,
): Result<Lineup, DesignProblem[]> {
  const at = (field: string, faults: readonly Misreading[]): DesignProblem[] =>
    faults.map(([value, fault]) => problemAt(castDocument(id), field, value, fault));
  const animals = readAnimals(typed.animals, namesOf(roles, Object.keys(roles)));
  if (!animals.ok) return fail(at('animals', animals.error));
  const changes = readChanges(typed.changes, namesOf(roles, animals.value));
  return changes.ok
    ? ok({ animals: animals.value, changes: changes.value })
    : fail(at('changes', changes.error));
}

/** Enabled roles come first, so that a draft with the same name never takes one's place. */
export function namesOf(roles: TypedRoles, ids: readonly RoleId[]): RoleNames {
  const isDraft = (id: RoleId): number => Number(isDisabled(roles[id] ?? {}));
  return new Map(ids.toSorted((a, b) => isDraft(a) - isDraft(b)).map((id) => [id, namesIn(roles[id] ?? {})]));
}

function readAnimals(typed: unknown, known: RoleNames): Result<RoleId[], Misreading[]> {
  const listed = entriesOf(typed);
  // A name may have a space in it, so spaces separate animals only where the whole is not one.
  const entries = (listed.length > MAX_SEATS ? [] : listed).flatMap((entry) =>
    typeof entry === 'string' && !findRole(entry, known) ? entry.trim().split(/\s+/) : [entry],
  );
  const count = Math.max(entries.length, listed.length);
  if (count < MIN_SEATS || count > MAX_SEATS) {
    const cause = { ko: `동물이 ${count}마리입니다.`, en: `The number of animals is ${count}.` };
    const allowed = {
      ko: `"lion, hyena, rabbit" 꼴로 적은 동물 ${MIN_SEATS}~${MAX_SEATS}마리`,
      en: `a list of ${MIN_SEATS} to ${MAX_SEATS} animals, as in "lion, hyena, rabbit"`,
    };
    return fail([[typed, { cause, allowed }]]);
  }

  const ids = entries.map((entry) => (typeof entry === 'string' ? findRole(entry, known) : undefined));
  const some = [...known.keys()].slice(0, 2 * MAX_SEATS).join(', ');
  const unknown = {
    cause: { ko: '이런 역할은 없습니다.', en: 'There is no such role.' },
    allowed: { ko: some, en: some },
  };
  const twice = {
    cause: { ko: '같은 동물이 두 번 나옵니다.', en: 'This animal is named twice.' },
    allowed: { ko: '동물마다 한 번', en: 'each animal once' },
  };
  const faults = ids.flatMap((id, index): Misreading[] =>
    id === undefined ? [[entries[index], unknown]] : ids.indexOf(id) < index ? [[entries[index], twice]] : [],
  );
  return faults.length > 0 ? fail(faults) : ok(ids.filter((id) => id !== undefined));
}

function designWith({ roles, settings }: BaseDesign, { animals, changes }: Lineup): BaseDesign {
  const seated = animals.map((id) => [id, { ...roles[id], enabled: true }]);
  return withChanges({ roles: Object.fromEntries(seated), settings }, changes);
}

/** Says where each problem of a cast's table comes from: one of its changes, or a field that it leaves as it is. */
function traceProblems(
  problems: readonly DesignProblem[],
  design: Design,
  id: string,
  { changes }: Lineup,
): DesignProblem[] {
  if (problems.length === 0) return [];
  const keyOf = ({ document, field, cause }: DesignProblem): string => `${document} ${field} ${cause.en}`;
  const shared = new Set(problemsOf(checkDesign(design)).map(keyOf));
  return problems.map((problem) => {
    const change = changes.find(
      ({ animal, field }) =>
        field === problem.field && problem.document === (animal ? roleDocument(animal) : SETTINGS_DOCUMENT),
    );
    if (change) return problemAt(castDocument(id), 'changes', writeChange(change), problem);
    if (shared.has(keyOf(problem))) return problem;
    const place = placeOf(problem);
    const cause = {
      ko: `이 구성이 그대로 쓰는 ${place}: ${problem.cause.ko}`,
      en: `The cast keeps ${place}. ${problem.cause.en}`,
    };
    return problemAt(castDocument(id), 'changes', undefined, { cause, allowed: problem.allowed });
  });
}
