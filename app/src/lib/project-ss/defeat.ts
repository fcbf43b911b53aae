import type { Fate, Offer } from '@food-chain/rules-engine/project-ss';

/** The defeat that an offer brings, at once or at the council that it opens. */
export function defeatIn({ fate, fateAtCouncil, impeachedAtCouncil }: Offer<unknown>): Fate | null {
  if (fate) return fate === 'survival' ? null : fate;
  return fateAtCouncil ?? (impeachedAtCouncil ? 'impeachment' : null);
}
