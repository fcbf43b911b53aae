import type { Theme } from '../../../model/game-topics.ts';
import { isPredator } from '../../think/habits.ts';
import { part, type Part, type Stock } from '../../words/part.ts';
import { claimTo, toldTo } from '../story.ts';
import { isAboutIt, storyOf, type Exchange } from './exchange.ts';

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

/** What a living bot says to a line of which it has caught only the theme. */
export function remarkOnTheme(exchange: Exchange): Part[] | null {
  const { mind, cues, listeners } = exchange;
  const { theme, asks } = cues;
  if (theme === undefined) return null;
  if (isAboutIt(exchange) && !asks) return [part(theme === 'on-pairs' ? 'no-whisper' : 'why-drag-me')];
  const story = storyOf(exchange);
  if (theme === 'on-allies' && story.allied && mind.view.phase.kind === 'meeting')
    return [claimTo(mind, listeners, 'claim-here')];
  const isKnownHunter = isPredator(story) && toldTo(mind, listeners) !== null;
  if (isKnownHunter && (theme === 'on-eating' || theme === 'on-hunters')) return [part('because-hungry')];
  return [part(REMARKS[theme][asks ? 1 : 0])];
}
