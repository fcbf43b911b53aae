import { keywordFacts, type Facts } from '../vocabulary.ts';
import type { Card, DirectorateFact } from './content.ts';
import { debt } from './resources.ts';
import type { Directorate, Member } from './state.ts';

/** The cards that can still be drawn, and the one on the desk. Quarantined cards are out of the deck. */
export function deck({ desk, drawPile, discardPile }: Directorate): Card[] {
  return [...(desk ? [desk] : []), ...drawPile, ...discardPile];
}

export function pollutionCount(run: Directorate): number {
  return deck(run).filter(({ poison }) => poison).length;
}

export function votes(members: readonly Member[], stance: Member['stance']): number {
  return members.filter((member) => member.stance === stance).length;
}

export function facts(run: Directorate): Record<DirectorateFact, number> & Facts {
  const members = run.council?.members ?? [];
  return {
    ...keywordFacts(run.keywords),
    ...run.stats,
    pollution: pollutionCount(run),
    assets: run.inventory.length,
    keywords: run.keywords.length,
    debt: debt(run),
    bribes: run.chronicle.filter(({ deed }) => deed === 'bribed').length,
    audits: run.chronicle.filter(({ deed }) => deed === 'audited').length,
    supporters: votes(members, 'for'),
    opponents: votes(members, 'against'),
  };
}
