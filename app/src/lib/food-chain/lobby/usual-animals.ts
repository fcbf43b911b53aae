import type { Role } from '@food-chain/rules-engine/food-chain';

/** Drawn on the front page until the live ruleset arrives, and offline. */
// prettier-ignore
export const USUAL_ANIMALS: readonly Pick<Role, 'icon' | 'home'>[] = ([
  ['lion', 'field'], ['crocodile', 'river'], ['eagle', 'sky'], ['hyena', 'field'], ['snake', 'forest'],
  ['chameleon', 'forest'], ['crow', 'sky'], ['plover', 'river'], ['rat', 'forest'], ['deer', 'field'],
  ['mallard', 'sky'], ['otter', 'river'], ['rabbit', 'forest'],
] as const).map(([icon, home]) => ({ icon, home }));
