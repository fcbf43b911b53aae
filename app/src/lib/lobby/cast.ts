import type { Role } from '@food-chain/rules-engine/food-chain';

/** Drawn on the front page until the live ruleset arrives, and offline. */
// prettier-ignore
export const USUAL_CAST: readonly Pick<Role, 'icon' | 'home'>[] = ([
  ['lion', 'field'], ['crocodile', 'river'], ['eagle', 'sky'], ['hyena', 'field'], ['snake', 'forest'],
  ['chameleon', 'forest'], ['crow', 'sky'], ['deer', 'field'], ['mallard', 'sky'], ['otter', 'river'],
  ['plover', 'river'], ['rabbit', 'forest'], ['rat', 'forest'],
] as const).map(([icon, home]) => ({ icon, home }));

export function strongestFirst(roles: readonly Role[]): Role[] {
  const order = (role: Role): number => role.rank ?? Number.MAX_SAFE_INTEGER;
  return [...roles].sort((a, b) => order(a) - order(b));
}
