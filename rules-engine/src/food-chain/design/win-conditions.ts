import { fail, looseKey, ok, oneOf, wholeNumberFrom, type Result } from '../../core/index.ts';
import type { Role, RoleId, WinCondition } from '../model/ruleset.ts';
import { winRuleOf } from '../rules/victory.ts';
import type { Fault } from './problem.ts';
import type { RoleValues } from './role-fields.ts';

/** Each enabled role's id, with the names that a designer may call it by. */
export type RoleNames = ReadonlyMap<RoleId, readonly string[]>;

/** Reads `winArgument` as its `winCondition` needs it. */
export function readWinCondition(
  id: RoleId,
  values: RoleValues,
  roleNames: RoleNames,
): Result<WinCondition, Fault> {
  const { winCondition: kind, winArgument: argument } = values;
  // The table of win conditions says which argument each kind takes.
  const condition = (fields: object): Result<WinCondition, never> => ok({ kind, ...fields } as WinCondition);
  switch (winRuleOf(kind).argument) {
    case 'none':
      if (argument === null) return condition({});
      return fail({
        cause: { ko: `${kind} 조건에는 인수가 없습니다.`, en: `The condition ${kind} takes no argument.` },
        allowed: { ko: '빈 값', en: 'empty' },
      });
    case 'count': {
      const deaths = wholeNumberFrom(1, roleNames.size);
      const count = deaths.read(argument);
      if (count !== undefined) return condition({ count });
      return fail({
        cause: {
          ko: `사망자 수가 필요하며, 좌석 수(${roleNames.size})를 넘을 수 없습니다.`,
          en: `This needs a number of deaths, and no more than the ${roleNames.size} seats.`,
        },
        allowed: deaths.allowed,
      });
    }
    case 'role': {
      const role = findRole(argument ?? '', roleNames);
      if (role !== undefined && role !== id) return condition({ role });
      return fail({
        cause:
          role === id
            ? { ko: '승리 조건이 자기 자신을 가리킵니다.', en: 'The win depends on the role itself.' }
            : { ko: '없거나 꺼진 역할을 가리킵니다.', en: 'The win depends on a missing or disabled role.' },
        allowed: oneOf([...roleNames.keys()].filter((other) => other !== id)).allowed,
      });
    }
  }
}

export function findRole(typed: string, roleNames: RoleNames): RoleId | undefined {
  if (roleNames.has(typed)) return typed;
  const isMeant = (name: string): boolean => looseKey(name) === looseKey(typed);
  const ids = [...roleNames.keys()];
  return ids.find(isMeant) ?? ids.find((id) => roleNames.get(id)?.some(isMeant));
}

/** Follows "wins when that role wins" from role to role, and objects if it comes back. */
export function circularWin(role: Role, roles: readonly Role[]): Fault | undefined {
  const chain = [role.id];
  let win: WinCondition | undefined = role.win;
  while (win?.kind === 'role-wins' && chain.length <= roles.length) {
    const next: RoleId = win.role;
    chain.push(next);
    if (next === role.id) {
      return {
        cause: {
          ko: `승리 조건이 돌고 돌아 자기 자신을 가리킵니다: ${chain.join(' → ')}.`,
          en: `The win depends on itself: ${chain.join(' → ')}.`,
        },
        allowed: {
          ko: '이 역할의 승리에 기대지 않는 역할',
          en: 'a role whose win does not depend on this one',
        },
      };
    }
    win = roles.find(({ id }) => id === next)?.win;
  }
  return undefined;
}
