import type { Role } from '../../model/ruleset.ts';

/**
 * Some of a ruleset's roles: bit `i` stands for `roles[i]`. A simulation deduces hundreds of thousands of
 * times, and a table has at most 20 roles, so a set is one number.
 */
export type RoleSet = number;

export function only(index: number): RoleSet {
  return 1 << index;
}

export function has(set: RoleSet, index: number): boolean {
  return (set & only(index)) !== 0;
}

export function rolesWhere(roles: readonly Role[], test: (role: Role, index: number) => boolean): RoleSet {
  let set = 0;
  roles.forEach((role, index) => {
    if (test(role, index)) set |= only(index);
  });
  return set;
}

/**
 * Every role is dealt exactly once. Keeps, for each seat, the roles that it holds in some complete deal.
 * Finds one deal, and then the swaps that lead round in a circle (Régin's all-different filter).
 */
export function dealable(candidates: readonly RoleSet[]): RoleSet[] {
  const holders = findDeal(candidates);
  // reach[role]: the roles that its holder could take, those that their holders could take, and so on.
  const reach = holders.map((seat) => candidates[seat] ?? 0);
  for (let via = 0; via < reach.length; via++) {
    const onward = reach[via] ?? 0;
    for (let role = 0; role < reach.length; role++) {
      const known = reach[role] ?? 0;
      if (has(known, via)) reach[role] = known | onward;
    }
  }
  return candidates.map((set, seat) => {
    const held = holders.indexOf(seat);
    let leadsBack = 0;
    for (let role = 0; role < reach.length; role++) if (has(reach[role] ?? 0, held)) leadsBack |= only(role);
    return set & leadsBack;
  });
}

/** For each role, the index of a seat that holds it. */
export function findDeal(candidates: readonly RoleSet[]): number[] {
  const holders = candidates.map(() => -1);
  let free = only(candidates.length) - 1;
  let tried = 0;
  const lowest = (set: RoleSet): number => 31 - Math.clz32(set & -set);

  const place = (seat: number): boolean => {
    const set = candidates[seat] ?? 0;
    while (set & ~tried) {
      const role = lowest(set & free || set & ~tried);
      tried |= only(role);
      if (has(free, role) || place(holders[role] ?? -1)) {
        free &= ~only(role);
        holders[role] = seat;
        return true;
      }
    }
    return false;
  };
  candidates.forEach((_, seat) => {
    tried = 0;
    if (!place(seat)) throw new Error('No deal fits the facts');
  });
  return holders;
}
