import { fail, looseKey, ok, wholeNumberFrom, yesOrNo, type Result } from '../../core/index.ts';
import { ABILITIES } from '../abilities/index.ts';
import { MAX_SEATS, MIN_SEATS, type Role, type RoleId } from '../model/ruleset.ts';
import { problemsOf, readFields, unknownFields, type TypedFields } from './fields.ts';
import { ALL_ROLES, problemAt, roleDocument, type DesignProblem, type Fault } from './problem.ts';
import { OPTIONAL_FIELDS, ROLE_FIELDS, ROLE_READERS, traitsOf, type RoleValues } from './role-fields.ts';
import { circularWin, readWinCondition, type RoleNames } from './win-conditions.ts';

/** Role documents by id. */
export type TypedRoles = Readonly<Record<string, TypedFields>>;

export const BAD_ID: Fault = {
  cause: { ko: 'id로 쓸 수 없습니다.', en: 'This cannot be an id.' },
  allowed: {
    ko: '영문 소문자로 시작하는 24자 이하의 소문자, 숫자, -, _ (예: red-fox)',
    en: 'up to 24 small letters, digits, - and _, starting with a letter, such as red-fox',
  },
};

/** Ids are keys of plain objects all through the game, so none may be a name that every object has. */
export function isRoleId(id: string): boolean {
  return /^[a-z][a-z0-9_-]{0,23}$/.test(id) && !(id in {});
}

export function isDisabled(typed: TypedFields): boolean {
  return yesOrNo.read(typed.enabled) === false;
}

/** The enabled roles, sorted by id. A disabled role is a draft, and may hold anything. */
export function checkRoles(typedRoles: TypedRoles): Result<Role[], DesignProblem[]> {
  const enabled = Object.entries(typedRoles)
    .filter(([, typed]) => !isDisabled(typed))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const roleNames: RoleNames = new Map(enabled.map(([id, typed]) => [id, namesIn(typed)]));
  const results = enabled.map(([id, typed]) => checkRole(id, typed, roleNames));
  const roles = results.flatMap((result) => (result.ok ? [result.value] : []));
  const problems = [
    ...checkTableSize(roleNames.size),
    ...results.flatMap(problemsOf),
    ...roles.flatMap((role) => checkAgainstOthers(role, roles)),
  ];
  return problems.length > 0 ? fail(problems) : ok(roles);
}

export function namesIn(typed: TypedFields): string[] {
  return [typed.nameKo, typed.nameEn].filter((name) => typeof name === 'string');
}

function checkTableSize(seats: number): DesignProblem[] {
  if (seats >= MIN_SEATS && seats <= MAX_SEATS) return [];
  return [
    problemAt(ALL_ROLES, 'enabled', seats, {
      cause: { ko: `켜진 역할이 ${seats}개입니다.`, en: `The number of enabled roles is ${seats}.` },
      allowed: {
        ko: `켜진 역할 ${MIN_SEATS}~${MAX_SEATS}개`,
        en: `${MIN_SEATS} to ${MAX_SEATS} enabled roles`,
      },
    }),
  ];
}

function checkRole(id: RoleId, typed: TypedFields, roleNames: RoleNames): Result<Role, DesignProblem[]> {
  const document = roleDocument(id);
  const blanks = Object.fromEntries(OPTIONAL_FIELDS.map((field) => [field, '']));
  const read = readFields(document, { ...blanks, ...typed }, ROLE_READERS);
  const problems = [
    ...(isRoleId(id) ? [] : [problemAt(document, 'id', id, BAD_ID)]),
    ...unknownFields(document, typed, ROLE_FIELDS),
    ...problemsOf(read),
  ];
  if (!read.ok) return fail(problems);

  const values = read.value;
  const win = readWinCondition(id, values, roleNames);
  const faults = contradictionsIn(values, roleNames.size);
  if (!win.ok) faults.push(['winArgument', win.error]);
  problems.push(...faults.map(([field, fault]) => problemAt(document, field, typed[field], fault)));
  if (!win.ok || problems.length > 0) return fail(problems);

  const { icon, rank, home, flies, starvesAfter, peeks, attacks } = values;
  const traits = { attacks, ...traitsOf(values) };
  const name = { ko: values.nameKo, en: values.nameEn };
  return ok({ id, name, icon, rank, home, flies, starvesAfter, peeks, ...traits, win: win.value });
}

function contradictionsIn(values: RoleValues, seats: number): [keyof RoleValues, Fault][] {
  const faults: [keyof RoleValues, Fault][] = [];
  if (values.home === 'sky' && !values.flies) {
    faults.push([
      'home',
      {
        cause: {
          ko: '날지 못하는 동물은 하늘에 살 수 없습니다.',
          en: 'Only an animal that flies can live in the sky.',
        },
        allowed: {
          ko: 'river, field, forest 중 하나 (sky는 flies가 true일 때)',
          en: 'river, field or forest; sky only when flies is true',
        },
      },
    ]);
  }
  const { winCondition } = values;
  const needed = ABILITIES.find(({ win }) => win?.kind === winCondition)?.field.name;
  if (needed && !values[needed]) {
    faults.push([
      needed,
      {
        cause: {
          ko: `${winCondition} 조건으로 이기려면 이 능력이 있어야 합니다.`,
          en: `The role wins by ${winCondition}, which needs this ability.`,
        },
        allowed: {
          ko: `winCondition이 ${winCondition}이면 true`,
          en: `true while winCondition is ${winCondition}`,
        },
      },
    ]);
  }
  if (values.peeks >= seats && seats >= MIN_SEATS) {
    faults.push([
      'peeks',
      {
        cause: {
          ko: '엿보기 횟수가 다른 플레이어 수보다 많습니다.',
          en: 'There are more peeks than other players.',
        },
        allowed: wholeNumberFrom(0, seats - 1).allowed,
      },
    ]);
  }
  return faults;
}

function checkAgainstOthers(role: Role, roles: readonly Role[]): DesignProblem[] {
  const document = roleDocument(role.id);
  const problems: DesignProblem[] = [];
  const circle = circularWin(role, roles);
  if (circle && 'role' in role.win) problems.push(problemAt(document, 'winArgument', role.win.role, circle));

  for (const [field, name] of Object.entries({ nameKo: role.name.ko, nameEn: role.name.en })) {
    const namesake = roles.find(
      (other) => other !== role && Object.values(other.name).map(looseKey).includes(looseKey(name)),
    );
    if (!namesake) continue;
    problems.push(
      problemAt(document, field, name, {
        cause: {
          ko: `${namesake.id} 역할과 이름이 같습니다.`,
          en: `The role ${namesake.id} has the same name.`,
        },
        allowed: { ko: '다른 역할이 쓰지 않는 이름', en: 'a name that no other enabled role has' },
      }),
    );
  }
  return problems;
}
