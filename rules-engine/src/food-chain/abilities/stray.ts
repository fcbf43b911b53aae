import * as z from 'zod/mini';
import { orEmpty, wholeNumberFrom } from '../../core/index.ts';
import { MAX_ROUNDS } from '../model/ruleset.ts';
import type { Ability } from './ability.ts';

declare module '../model/ability-types.ts' {
  interface Traits {
    readonly strays?: number;
  }
  interface MemoryOf {
    stray: Stray;
  }
}

const schema = z.object({ left: z.int(), spentIn: z.array(z.int()) });

type Stray = z.infer<typeof schema>;

/** Its owner may stay away when it would have to go home. A stray is spent only if it does. */
export const stray: Ability<Stray> = {
  id: 'stray',
  field: { name: 'strays', reader: orEmpty(wholeNumberFrom(0, MAX_ROUNDS), 0) },
  memory: {
    schema,
    starts: ({ role }) => [{ left: role.strays ?? 0, spentIn: [] }],
    shownTo: ['owner', 'results'],
    roundOpens: ({ left, spentIn }, { round, stayedAway }) =>
      stayedAway ? { left: left - 1, spentIn: [...spentIn, round] } : { left, spentIn },
  },
  excusesFromHome: ({ left }) => left > 0,
};
