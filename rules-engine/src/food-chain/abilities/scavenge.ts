import * as z from 'zod/mini';
import type { Seat } from '../model/state.ts';
import { yesOrNoField, type Ability } from './ability.ts';

declare module '../model/ability-types.ts' {
  interface Traits {
    readonly scavenges?: boolean;
  }
  interface MemoryOf {
    /** The dead that it has fed on. */
    scavenge: readonly Seat[];
  }
}

/** Its owner eats whoever else an attack kills in its area, and learns their true animal. */
export const scavenge: Ability<readonly Seat[]> = {
  id: 'scavenge',
  field: { name: 'scavenges', reader: yesOrNoField },
  memory: { schema: z.array(z.int()), starts: () => [[]], shownTo: ['owner', 'results'] },
  killNearby: { feeds: true, unmasks: true, remember: (eaten, dead) => [...eaten, dead] },
};
