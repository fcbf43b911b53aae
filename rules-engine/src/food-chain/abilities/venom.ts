import { yesOrNoField, type Ability } from './ability.ts';

declare module '../model/ability-types.ts' {
  interface Traits {
    readonly venomous: boolean;
  }
  interface MemoryOf {
    venom: never;
  }
  interface DeathCauses {
    venom: true;
  }
}

/** Whoever attacks it dies, and feeds nobody. */
export const venom: Ability = {
  id: 'venom',
  field: { name: 'venomous', reader: yesOrNoField, isRequired: true },
  defence: { outcome: 'backfire', cause: 'venom' },
};
