import * as z from 'zod/mini';
import { orEmpty, wholeNumberFrom } from '../../core/index.ts';
import { MAX_ROUNDS } from '../model/ruleset.ts';
import type { Ability } from './ability.ts';

declare module '../model/ability-types.ts' {
  interface Traits {
    readonly shells?: number;
  }
  interface MemoryOf {
    shell: Shell;
  }
}

const schema = z.object({
  left: z.int(),
  /** Whether it has asked to withdraw for the coming round. */
  asked: z.boolean(),
  /** Whether it is withdrawn in the latest round. */
  withdrawn: z.boolean(),
  spentIn: z.array(z.int()),
});

type Shell = z.infer<typeof schema>;

/** During a move, its owner may withdraw for the coming round. It then cannot attack, and no attack harms it. */
export const shell: Ability<Shell, 'yes-or-no'> = {
  id: 'shell',
  field: { name: 'shells', reader: orEmpty(wholeNumberFrom(0, MAX_ROUNDS), 0) },
  memory: {
    schema,
    starts: ({ role }) => [{ left: role.shells ?? 0, asked: false, withdrawn: false, spentIn: [] }],
    shownTo: ['owner', 'results'],
    roundOpens: ({ left, asked, spentIn }, { round }) =>
      asked
        ? { left: left - 1, asked: false, withdrawn: true, spentIn: [...spentIn, round] }
        : { left, asked, withdrawn: false, spentIn },
  },
  action: {
    phase: 'move',
    picks: 'yes-or-no',
    scenarioKey: 'withdraw',
    refuse: ({ left }) => (left === 0 ? 'used-up' : null),
    use: (memory, asked) => ({ ...memory, asked }),
  },
  blocksAttacks: ({ withdrawn }) => withdrawn,
  defence: { outcome: 'nothing', holds: ({ withdrawn }) => withdrawn },
};
