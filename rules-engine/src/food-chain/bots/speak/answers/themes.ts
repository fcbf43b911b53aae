import type { Theme } from '../../../model/game-topics.ts';
import { isPredator } from '../../think/habits.ts';
import { part, type Part, type Stock } from '../../words/part.ts';
import { claimTo } from '../story.ts';
import { isAboutIt, isKnownHunter, storyOf, type Exchange, type Reply } from './exchange.ts';
import { answerAlly } from './proposals.ts';
import { answerAskPeek, answerAskRole } from './questions.ts';
import { answerThreat } from './small-talk.ts';

/** What is apt to say of each theme, to a statement and to a question. */
const REMARKS: Record<Theme, readonly [told: Stock, asked: Stock]> = {
  'on-allies': ['allies-remark', 'allies-tip'],
  'on-info': ['info-remark', 'info-tip'],
  'on-claims': ['claims-remark', 'claims-tip'],
  'on-pairs': ['pairs-remark', 'pairs-remark'],
  'on-hunters': ['hunters-remark', 'hunters-remark'],
  'on-eating': ['eating-remark', 'eating-tip'],
  'on-dying': ['dying-remark', 'dying-tip'],
  'on-winning': ['winning-remark', 'winning-tip'],
  'on-trust': ['trust-remark', 'trust-tip'],
  'on-chat': ['chat-remark', 'chat-remark'],
};

/** A line that is put to it on one of these themes most likely asks what players always ask. */
export function answerOnTheme(exchange: Exchange): Reply {
  const { mind, cues, speaker, isDirect } = exchange;
  const isToIt = isDirect && (cues.addressed !== undefined || cues.audience === 'you' || exchange.isWhisper);
  if (!isToIt || cues.otherSeat !== undefined) return null;
  const hasAttacked = mind.hasJustAttacked(mind.view.me.seat);
  switch (cues.theme) {
    case 'on-info':
      return answerAskPeek(exchange, { kind: 'ask-peek' });
    case 'on-claims':
      return answerAskRole(exchange, { kind: 'ask-role' });
    case 'on-allies':
      return hasAttacked ? null : answerAlly(exchange, { kind: 'ally' });
    case 'on-eating':
      if (hasAttacked && isPredator(mind.me)) return [part('because-hungry')];
      return mind.beliefs.expect(speaker, isPredator) > 0.5 ? answerThreat(exchange) : null;
    default:
      return null;
  }
}

/** What a living bot says to a line of which it has caught only the theme. */
export function remarkOnTheme(exchange: Exchange): Part[] | null {
  const { mind, cues, listeners } = exchange;
  const { theme, asks } = cues;
  if (theme === undefined) return null;
  if (isAboutIt(exchange) && !asks) return [part(theme === 'on-pairs' ? 'no-whisper' : 'why-drag-me')];
  const story = storyOf(exchange);
  if (theme === 'on-allies' && story.allied && mind.view.phase.kind === 'meeting')
    return [claimTo(mind, listeners, 'claim-here')];
  if (isKnownHunter(exchange) && (theme === 'on-eating' || theme === 'on-hunters'))
    return [part('because-hungry')];
  return [part(REMARKS[theme][asks ? 1 : 0])];
}
