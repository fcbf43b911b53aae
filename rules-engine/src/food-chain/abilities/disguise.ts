import * as z from 'zod/mini';
import type { RoleId } from '../model/ruleset.ts';
import { yesOrNoField, type Ability } from './ability.ts';

declare module '../model/ability-types.ts' {
  interface Traits {
    readonly disguises: boolean;
  }
  interface MemoryOf {
    disguise: RoleId;
  }
}

/** A peek shows another animal, of its owner's choosing. */
export const disguise: Ability<RoleId, 'other-animal'> = {
  id: 'disguise',
  field: { name: 'disguises', reader: yesOrNoField, isRequired: true },
  memory: {
    schema: z.string(),
    starts: ({ role, roles }) => roles.map(({ id }) => id).filter((id) => id !== role.id),
    shownTo: ['owner', 'results'],
  },
  action: { phase: 'meeting', picks: 'other-animal', scenarioKey: 'disguise', use: (_, animal) => animal },
  appearsAs: (animal) => animal,
};
