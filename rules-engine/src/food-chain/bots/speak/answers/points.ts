import type { Signal } from '../../../model/signal.ts';

import type { Seat } from '../../../model/state.ts';
import { meantBy, type Statement } from '../../../model/statement.ts';
import {
  isQuestionTopic,
  isSignalTopic,
  SIGNAL_TOPICS,
  type OtherTopic,
  type Topic,
} from '../../../model/topics.ts';
import type { Exchange } from './exchange.ts';
import { guessSignal } from './guess-signal.ts';

/** One thing in a line that could be answered. */
export type Point = Signal | OtherTopic;

// prettier-ignore
/** What asks for something is answered first. */
const ORDER: readonly Signal['kind'][] = [
  'meet', 'ask-role', 'ask-who', 'ask-peek', 'ask-where', 'ally', 'attack-them', 'spare-me', 'saw', 'they-are', 'suspect',
  'i-am', 'distrust', 'they-are-not', 'i-am-not', 'trust', 'going', 'avoid', 'greet', 'agree', 'disagree',
];

/** These are answered only in a line that holds nothing else. */
const COURTESIES: readonly Signal['kind'][] = ['agree', 'disagree', 'greet'];

/** These concern the whole room, so they are heard even in a line whose point is something else. */
const NEWS: readonly Signal['kind'][] = ['meet', 'i-am', 'saw', 'they-are', 'attack-them'];

/** What these mean is in the line that they answer. */
const ECHOES: readonly Topic[] = ['me-too', 'ask-back', 'agree', 'disagree'];

// prettier-ignore
/** These say less than any signal in the same line. */
const YIELDING: readonly Topic[] = [
  'warning', 'deduce', 'gives-reason', 'tell-story', 'boast', 'argue', 'fooled', 'advise', 'mock', 'you-again', 'dont-attack', 'tell-rule',
  'hearsay', 'ask-sure', 'tip',
];

// prettier-ignore
/** As a line's second point, these stand by themselves. Any other may only go on with the first. */
const SELF_CONTAINED: readonly Topic[] = [
  'ask-role', 'ask-where', 'ask-peek', 'ask-killer', 'ask-toll', 'ask-count', 'ask-winner', 'ask-hungry', 'ask-mercy',
  'ask-why-here', 'ask-pick', 'ask-past', 'ask-news', 'ask-promise', 'ask-decision', 'ask-hunters-left', 'ask-meal',
  'ask-alive', 'ask-why-bitten', 'ask-why-spared', 'plot', 'ally', 'peace', 'threat', 'offers-self', 'volunteer',
  'meet', 'back-me', 'your-result', 'ask-flight', 'ask-safe', 'ask-opinion', 'ask-who', 'ask-your-home',
];

/** An answer to one of these settles the rest of the line too. */
const WHOLE: readonly Topic[] = ['ultimatum', 'volunteer', 'contradiction'];

/** The things in a line that could be answered, its main point first. */
export function pointsOf(line: Statement, exchange: Exchange): Point[] {
  const { topic, secondTopic, bare } = exchange.cues;
  const signals = signalsIn(line, exchange);
  // "hi, what's so funny?" wants more than a greeting.
  if (topic === 'greet' && exchange.cues.asks && exchange.isDirect) return ['ask-motive'];
  const hasNews = signals.some(({ kind }) => !COURTESIES.includes(kind));
  const isSecondNew =
    secondTopic && SELF_CONTAINED.includes(secondTopic) && !signals.some(({ kind }) => kind === secondTopic);
  const second = isSecondNew ? [pointOn(secondTopic, exchange)] : [];

  const isShortAnswer =
    line.implied !== undefined && (bare !== undefined || ECHOES.some((echo) => echo === topic));
  // To take "5 is the rat" for a claim would be to call the speaker a liar for nothing.
  const isNoClaim =
    topic === 'i-am' &&
    !signals.some(({ kind }) => kind === 'i-am') &&
    signals.some((signal) => 'seat' in signal && 'role' in signal && signal.role === exchange.cues.role);
  if (topic === undefined || (hasNews && (isShortAnswer || isNoClaim || YIELDING.includes(topic))))
    return [...signals, ...second];

  const kinds: readonly Signal['kind'][] = isSignalTopic(topic) ? SIGNAL_TOPICS[topic] : [];
  if (meantBy(line).some(({ kind }) => kinds.includes(kind)) && signals.length > 0) {
    // What is said of the bot itself comes first. Whatever else it tells on the way, a line that asks for something is after that.
    const asked = signals.filter(
      ({ kind }) => kind.startsWith('ask-') || kind === 'meet' || kind === 'ally' || kind === 'spare-me',
    );
    const charges = line.signals.filter(
      (signal) => 'role' in signal && 'seat' in signal && signal.seat === exchange.mind.view.me.seat,
    );
    return [
      ...new Set([
        ...charges,
        ...asked,
        ...second,
        ...signals.filter(({ kind }) => kinds.includes(kind)),
        ...signals,
      ]),
    ];
  }

  const main = pointOn(topic, exchange);
  return WHOLE.includes(topic)
    ? [main]
    : [main, ...second, ...signals.filter((signal) => standsBeside(topic, signal, exchange))];
}

/** The signals that are worth an answer, in order. */
function signalsIn(line: Statement, { cues, mind }: Exchange): Signal[] {
  const asksOf = (signal: Signal): Seat | undefined => (signal.kind === 'ask-role' ? signal.seat : undefined);
  const isAsked = line.signals.some((signal) => asksOf(signal) === mind.view.me.seat);
  const isYes = line.signals.some(({ kind }) => kind === 'agree');
  const signals = meantBy(line)
    // A yes to its own offer is no new offer.
    .filter((signal) => !(isYes && signal.kind === 'ally' && !line.signals.includes(signal)))
    // In "go on 3, eat him", 3 is not the meal.
    .filter((signal) => signal.kind !== 'attack-them' || !cues.addressed?.includes(signal.seat))
    // Each of two who are asked what they are answers for itself.
    .filter((signal) => !isAsked || (asksOf(signal) ?? mind.view.me.seat) === mind.view.me.seat)
    .toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
  const weighty = signals.filter(({ kind }) => !COURTESIES.includes(kind));
  return weighty.length > 0 ? weighty : signals.slice(0, 1);
}

function standsBeside(topic: Topic, { kind }: Signal, { mind, cues }: Exchange): boolean {
  if (kind === 'meet' && topic === 'ask-decision') return false;
  if (!kind.startsWith('ask-'))
    return mind.hasSecrets && (NEWS.includes(kind) || (kind === 'ally' && topic !== 'peace'));
  // Beside a question of another kind, one that the grammar found is likely the same question, misread.
  return (
    !isQuestionTopic(topic) || kind === cues.secondTopic || (kind === 'ask-role' && cues.youAre !== undefined)
  );
}

function pointOn(topic: Topic, exchange: Exchange): Point {
  return isSignalTopic(topic) ? guessSignal(topic, exchange) : topic;
}
