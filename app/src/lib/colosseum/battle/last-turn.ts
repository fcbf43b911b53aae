import type { BattleEvent } from '@food-chain/rules-engine/colosseum';

/** All that has come of the player's latest choice, which runs on into the start of the next turn. */
export function lastTurnOf(log: readonly BattleEvent[]): BattleEvent[] {
  const from = log.findLastIndex(
    (event) => event.type === 'use' || (event.type === 'bet' && event.side === 'player'),
  );
  return log.slice(Math.max(0, from)).filter(({ type }) => type !== 'turn');
}
