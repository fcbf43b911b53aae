import type { BattleView, BetView } from '@food-chain/rules-engine/colosseum';
import { m } from '#lib/paraglide/messages.js';

export interface Lesson {
  readonly text: string;
  readonly advice?: Pick<BetView, 'action' | 'risk'>;
}

/** What the trainer says in the first fight. It follows the fight, so it holds whatever the player does. */
export function lessonFor({ turn, intent, threat, bets }: BattleView): Lesson {
  if (bets.some(({ risk, lethal }) => risk === 'safe' && lethal)) {
    return { text: m.colosseum_coach_finish(), advice: { action: 'attack', risk: 'safe' } };
  }
  if (intent.action === 'defend' || intent.hindrance) {
    return { text: m.colosseum_coach_open(), advice: { action: 'attack', risk: 'risky' } };
  }
  if (threat === 'absorbed') {
    return { text: m.colosseum_coach_covered(), advice: { action: 'attack', risk: 'normal' } };
  }
  if (intent.risk === 'risky') return { text: m.colosseum_coach_dare() };
  if (intent.risk === 'normal' || threat !== 'wound')
    return { text: m.colosseum_coach_guard(), advice: { action: 'defend', risk: 'normal' } };
  const text = turn === 1 ? m.colosseum_coach_bet() : m.colosseum_coach_habit();
  return { text, advice: { action: 'attack', risk: 'normal' } };
}
