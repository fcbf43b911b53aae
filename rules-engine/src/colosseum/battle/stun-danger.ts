import type { Tuning } from '../content/tuning.ts';
import type { Move } from '../fields.ts';
import { BETS } from '../vocabulary.ts';
import { Fight } from './fight.ts';
import { bleeding, blow } from './odds.ts';
import type { Battle } from './state.ts';

/** Whether the enemy's shown move can stun the player, and its next kill them before they can choose again. */
export function stunCanKill(tuning: Tuning, battle: Battle): boolean {
  if (battle.intent.status !== 'stun' && !battle.enemy.onHit.includes('stun')) return false;
  return possibleNextMoves(tuning, battle).some((next) => {
    const foe = { ...battle.foe, habit: [[next]], woundedHabit: undefined };
    const fight = new Fight(tuning, { ...battle, foe }, 'worst');
    fight.bet({ action: 'attack', risk: 'risky' });
    const stunned = fight.beats.some(({ event }) => event.type === 'pass' && event.side === 'player');
    return stunned && fight.battle.player.hp === 0;
  });
}

/** Every move that the habit allows next, so that the warning does not give away which will be drawn. */
function possibleNextMoves(tuning: Tuning, battle: Battle): Move[] {
  const { foe, enemy, step, wounded } = battle;
  const habit = (wounded && foe.woundedHabit) || foe.habit;
  const mostDamage = blow(tuning, battle, 'player', BETS.risky.attack) + bleeding(tuning, battle);
  const mayChangeHabit = !wounded && (enemy.hp - mostDamage) * 2 <= enemy.stats.hp;
  return [...(habit[(step + 1) % habit.length] ?? []), ...((mayChangeHabit && foe.woundedHabit?.[0]) || [])];
}
