import { orEmpty, wholeNumberFrom } from '../../core/index.ts';
import { MAX_SEATS } from '../model/ruleset.ts';
import type { Ability } from './ability.ts';

declare module '../model/ability-types.ts' {
  interface Traits {
    readonly roundPeeks?: number;
  }
  interface MemoryOf {
    'round-peek': never;
  }
}

/** In each round from the second, its owner may peek at players in its own area. */
export const roundPeek: Ability = {
  id: 'round-peek',
  field: { name: 'roundPeeks', reader: orEmpty(wholeNumberFrom(0, MAX_SEATS - 1), 0) },
  peeksInRound: ({ roundPeeks = 0 }, round) => (round >= 2 ? roundPeeks : 0),
};
