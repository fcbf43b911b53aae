import type { Tuning } from '../content/tuning.ts';
import { atTier } from '../fields.ts';
import { BETS, opponentOf, percentOf, type Risk, type Side } from '../vocabulary.ts';
import type { Battle, Fighter } from './state.ts';

// Both the fight and the buttons take their numbers from here, so what is shown is what happens.

export function luckOf({ stats, misses }: Fighter): number {
  return stats.luck + stats.grit * misses;
}

export function successChance(fighter: Fighter, risk: Risk): number {
  return Math.min(100, BETS[risk].chance + luckOf(fighter));
}

/** The enemy's extra attack, in percent, once the crowd has run out of patience. */
export function rageOf({ combat }: Tuning, battle: Battle): number {
  return Math.max(0, battle.turn - combat.patience) * combat.rage;
}

/** The damage of a blow at `power` percent of attack, before armour. */
export function blow(tuning: Tuning, battle: Battle, side: Side, power: number): number {
  const { stats, statuses } = battle[side];
  const damage = percentOf(
    stats.atk,
    power,
    statuses.attackUp ? tuning.statuses.attackUp : 100,
    statuses.disarmed ? tuning.statuses.disarmed : 100,
    battle[opponentOf(side)].statuses.vulnerable ? tuning.statuses.vulnerable : 100,
    side === 'enemy' ? 100 + rageOf(tuning, battle) : 100,
  );
  return Math.max(1, damage);
}

export function guard(fighter: Fighter, risk: Risk): number {
  return percentOf(fighter.stats.def, BETS[risk].defend);
}

export function decayed({ combat }: Tuning, armor: number): number {
  return percentOf(armor, combat.armorKept);
}

/** It grows with the blow, or safe attacks would be the best way to stun. */
export function onHitChance({ combat }: Tuning, fighter: Fighter, risk: Risk): number {
  return Math.min(100, percentOf(combat.onHitChance, BETS[risk].attack, 100 + fighter.stats.cunning));
}

/** The power of the player's answer to an attack: a risky defence and a clean block each add to it. */
export function counterPower(
  tuning: Tuning,
  player: Fighter,
  guardedRiskily: boolean,
  cleanBlock: boolean,
): number {
  if (player.statuses.stun) return 0;
  return (guardedRiskily ? tuning.combat.counter : 0) + (cleanBlock ? player.stats.riposte : 0);
}

export function bleeding(tuning: Tuning, battle: Battle): number {
  return atTier(tuning.statuses.bleed, battle.tier);
}

export function tipOf(tuning: Tuning, battle: Battle): number {
  return atTier(tuning.combat.tips, battle.tier);
}
