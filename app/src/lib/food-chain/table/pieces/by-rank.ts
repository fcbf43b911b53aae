import type { Role } from '@food-chain/rules-engine/food-chain';

/** The top of the food chain first, and the allies together at its foot. */
export function byRank(roles: readonly Role[]): Role[] {
  const rank = (role: Role): number => role.rank ?? Number.MAX_SAFE_INTEGER;
  return roles.toSorted((a, b) => rank(a) - rank(b) || Number(a.allied) - Number(b.allied));
}
