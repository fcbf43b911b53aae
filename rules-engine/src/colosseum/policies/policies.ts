import type { Random } from '../../core/index.ts';
import type { BattleView } from '../battle/view.ts';
import type { Command } from '../commands.ts';
import type { Move } from '../fields.ts';
import type { View } from '../view.ts';
import { bestBet } from './tactics.ts';
import { upkeep } from './upkeep.ts';

type Policy = (view: View, random: Random) => Command;

/** These all shop, equip and drink alike, so that their results differ only by how they bet. */
function betting(choose: (battle: BattleView) => Move): Policy {
  return (view) => {
    const chore = upkeep(view);
    if (chore || view.scene.kind !== 'battle') return chore ?? { type: 'retire' };
    const { action, risk } = choose(view.scene.battle);
    return { type: 'bet', action, risk };
  };
}

export const POLICIES = {
  random: (view, random) => random.pick(view.legal.filter(({ type }) => type !== 'retire')),
  'always-safe': betting(() => ({ action: 'attack', risk: 'safe' })),
  'always-normal': betting(() => ({ action: 'attack', risk: 'normal' })),
  'always-risky': betting(() => ({ action: 'attack', risk: 'risky' })),
  skilled: betting(bestBet),
} as const satisfies Record<string, Policy>;
