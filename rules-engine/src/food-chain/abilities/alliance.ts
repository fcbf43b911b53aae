import * as z from 'zod/mini';
import { roleAt, type Game } from '../model/game.ts';
import { isAlive } from '../model/state.ts';
import { yesOrNoField, type Ability } from './ability.ts';

declare module '../model/ability-types.ts' {
  interface Traits {
    readonly allied: boolean;
  }
  interface MemoryOf {
    /** Whether the shield is up. */
    alliance: boolean;
  }
}

/** While its members stand together, no attack kills them. */
export const alliance: Ability<boolean> = {
  id: 'alliance',
  field: { name: 'allied', reader: yesOrNoField, isRequired: true },
  tableMemory: {
    schema: z.boolean(),
    values: [false, true],
    roundOpens: isGathered,
    // Under the rulebook's rule, a shield lasts the round even if a member dies of its own attack.
    afterFatalAttack: (shielded, game) => (needsAll(game) ? shielded : isGathered(game)),
    couldBe: (shielded, { rules, couldAllBeHere }) =>
      !shielded || rules.allianceRule === 'survivors' || couldAllBeHere((role) => role.allied),
  },
  defence: { outcome: 'nothing', holds: (shielded) => shielded },
};

function needsAll(game: Game): boolean {
  return game.ruleset.settings.allianceRule === 'all-alive';
}

function isGathered(game: Game): boolean {
  const members = game.players.filter((player) => roleAt(game, player).allied);
  if (needsAll(game) && !members.every(isAlive)) return false;
  return new Set(members.filter(isAlive).map(({ area }) => area)).size === 1;
}
