import { roleOf, type PublicView, type Role, type RoleId } from '@food-chain/rules-engine/food-chain';
import { abilitiesAmong, wordsOf } from '#lib/food-chain/abilities.ts';
import { m } from '#lib/paraglide/messages.js';
import { localized } from '#lib/ui/language.svelte.ts';

type Rules = Pick<PublicView, 'roles' | 'rules'>;

export function roleName(table: Pick<Rules, 'roles'>, id: RoleId): string {
  return localized(roleOf(table, id).name);
}

export function roleNames(roles: readonly Role[]): string {
  return roles.map(({ name }) => localized(name)).join(', ');
}

/** `named` is the player, or the two, that its goal hangs on, if that is known. */
export function describeGoal(table: Pick<Rules, 'roles'>, { win }: Role, named?: string): string {
  switch (win.kind) {
    case 'survives':
      return m.table_goal_survives();
    case 'role-dead':
      return m.table_goal_role_dead({ role: roleName(table, win.role) });
    case 'role-wins':
      return m.table_goal_role_wins({ role: roleName(table, win.role) });
    case 'deaths':
      return m.table_goal_deaths({ count: win.count });
    case 'prediction-wins':
      return named ? m.table_goal_predicted({ name: named }) : m.table_goal_prediction();
    case 'wager':
      return named ? m.ability_wager_goal_named({ names: named }) : m.ability_wager_goal();
  }
}

export function describeRank({ rank }: Role): string {
  return rank === null ? m.table_unranked() : m.table_rank({ rank });
}

export function describeTraits({ roles, rules }: Rules, role: Role): string[] {
  const abilities = abilitiesAmong(roles)
    .filter(({ holders }) => holders.some(({ id }) => id === role.id))
    .map(({ id, holders }) => wordsOf(id).card({ roles: roleNames(holders), rules }, role));
  const starves =
    rules.hungerRule === 'total' ? m.table_trait_starves_total : m.table_trait_starves_consecutive;
  const count = role.starvesAfter;
  return [
    count !== null && (count === 1 ? m.table_trait_starves_at_once() : starves({ count })),
    ...abilities,
    !role.attacks && m.table_trait_peaceful(),
    role.peeks > 1 && m.table_trait_peeks({ count: role.peeks }),
    role.peeks === 0 && m.table_trait_blind(),
    role.flies && !rules.closed?.includes('sky') && m.table_trait_flies(),
    role.win.kind !== 'survives' && m.table_trait_wins_dead(),
  ].filter((trait) => trait !== false);
}
