import type { Signal } from '../../../model/signal.ts';
import { part, type Stock } from '../../words/part.ts';
import type { Situation } from '../../words/situations.ts';
import type { Exchange, Reply } from './exchange.ts';

// A reply that a bot cannot read is still a reply. What it has just said itself tells it what kind.

interface Thread {
  /** What it said: a situation, or the signal that it meant. */
  readonly after: readonly (Situation | Signal['kind'])[];
  readonly told: Stock;
  readonly asked: Stock;
  /** In the place of `told`, for a player that it has caught lying. */
  readonly toldByLiar?: Stock;
}

// prettier-ignore
const THREADS: readonly Thread[] = [
  {
    after: ['ask-why', 'wrong-place', 'no-show', 'why-side', 'why-defend', 'only-a-hunch', 'why-back-you', 'caught-out'],
    told: 'heard-reason', asked: 'because-curious', toldByLiar: 'not-convinced',
  },
  { after: ['distrust', 'blame-liar', 'blame-no-show', 'betrayed'], told: 'not-convinced', asked: 'you-know-why' },
  { after: ['what-do-you-think', 'ask-better', 'ask-suspect', 'ask-favourite'], told: 'could-be', asked: 'because-curious' },
  { after: ['ask-role', 'ask-peek', 'ask-where', 'your-turn', 'you-go-first'], told: 'you-dodge', asked: 'asked-first' },
  {
    after: [
      'tease', 'you-hungry', 'too-bold', 'unimpressed', 'watchers-scare', 'noted-hunter', 'gave-it-away', 'noise-hint',
      'sales-pitch', 'all-say-prey', 'flattery', 'not-reassured', 'double-bluff', 'wary-of-venom', 'stay-on-topic',
    ],
    told: 'just-teasing', asked: 'just-teasing',
  },
  { after: ['dodge', 'peek-secret', 'where-secret', 'home-secret', 'pick-secret'], told: 'still-secret', asked: 'still-secret' },
  { after: ['favourite', 'peek-advice', 'safest', 'you-seem', 'expect-at', 'suspect'], told: 'might-be-wrong', asked: 'because-hunch' },
  { after: ['pick-me'], told: 'swear', asked: 'good-card' },
  { after: ['harmless', 'grazer', 'no-teeth'], told: 'swear', asked: 'also-prey' },
  { after: ['spare-me'], told: 'beg-again', asked: 'beg-again' },
  { after: ['threatened', 'no-promise'], told: 'we-will-see', asked: 'we-will-see' },
  { after: ['ate', 'sorry-ate', 'meets-victim', 'because-hungry'], told: 'sorry-again', asked: 'sorry-again' },
  { after: ['grave-welcome', 'grave-too'], told: 'settle-in', asked: 'settle-in' },
  { after: ['ask-death'], told: 'ouch', asked: 'because-curious' },
];

/** Its next word in an exchange that it began. It does not say the same twice running. */
export function followUp({ mind, speaker, cues, lastThought }: Exchange): Reply {
  const thread = THREADS.find(({ after }) => after.some((thought) => thought === lastThought));
  // A reply that names something may well be the answer.
  const names = (cues.role ?? cues.area ?? cues.otherSeat) !== undefined;
  if (!thread || (thread.told === 'you-dodge' && names)) return null;
  const told = (mind.trust.faultOf(speaker) && thread.toldByLiar) ?? thread.told;
  return [part(cues.asks ? thread.asked : told)];
}
