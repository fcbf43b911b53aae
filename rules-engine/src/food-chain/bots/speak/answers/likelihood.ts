import type { Signal } from '../../../model/signal.ts';
import { isQuestionTopic, type Topic } from '../../../model/topics.ts';
import { isPredator } from '../../think/habits.ts';
import { deadCount } from '../graveyard-talk.ts';
import { heardHere } from '../remark.ts';
import { isKnownHunter, isMeant, spokenOf, storyOf, type Exchange } from './exchange.ts';
import { confession, hasBitten, hasFeinted, hasToldOn } from './history.ts';
import { owesPeek } from './questions.ts';

// The words of a line often fit several topics. What has happened at the table tells which is meant.

interface Evidence {
  readonly holds: (exchange: Exchange) => boolean;
  /** What the odds of these topics are multiplied by, if it does. */
  readonly factor: number;
  readonly topics: readonly Topic[];
}

const IMPOSSIBLE = 0.03;
const UNLIKELY = 0.35;
const LIKELY = 2.5;

const own = ({ mind }: Exchange): number => mind.view.me.seat;

function hunterChance({ mind, speaker }: Exchange): number {
  return mind.hasJustAttacked(speaker) ? 1 : mind.beliefs.expect(speaker, isPredator);
}

function claimsOf({ mind }: Exchange): string[] {
  return [...mind.testimony.openClaims.values()];
}

function hasAttacked(exchange: Exchange): boolean {
  return exchange.mind.view.players.some(({ seat }) => hasBitten(exchange.mind, own(exchange), seat));
}

function isCaught(exchange: Exchange): boolean {
  return (
    confession(exchange) !== null ||
    hasFeinted(exchange) ||
    exchange.mind.trust.faultOf(own(exchange)) !== null
  );
}

// prettier-ignore
const EVIDENCE: readonly Evidence[] = [
  { holds: ({ cues }) => cues.role === undefined, factor: UNLIKELY, topics: ['you-are'] },
  {
    holds: ({ cues }) => cues.role === undefined, factor: IMPOSSIBLE,
    topics: ['i-am', 'i-am-not', 'they-are', 'ask-who', 'ask-alive', 'ask-missing', 'ask-claimant'],
  },
  { holds: (exchange) => !spokenOf(exchange), factor: UNLIKELY, topics: ['ask-is-alive', 'ask-absent', 'ask-opinion', 'trust', 'distrust'] },
  { holds: ({ cues }) => cues.area === undefined, factor: IMPOSSIBLE, topics: ['meet', 'avoid'] },
  { holds: ({ cues }) => cues.otherArea === undefined, factor: IMPOSSIBLE, topics: ['ask-which-place'] },
  {
    holds: ({ mind }) => mind.rounds.length === 0, factor: IMPOSSIBLE,
    topics: ['turnout', 'you-again', 'ask-past', 'ask-news', 'ask-why-bitten', 'accuse-kill', 'report-kill', 'was-attacked'],
  },
  { holds: ({ mind }) => deadCount(mind) === 0, factor: IMPOSSIBLE, topics: ['mourn', 'death-toll', 'ask-killer'] },
  {
    holds: ({ mind }) => mind.hasSecrets, factor: IMPOSSIBLE,
    topics: ['tell-death', 'you-ate-me', 'ask-own-killer', 'welcome-dead'],
  },
  {
    holds: ({ mind, speaker }) => mind.hasSecrets && !mind.hasJustAttacked(speaker), factor: UNLIKELY,
    topics: ['has-eaten', 'bite-failed'],
  },
  {
    holds: ({ mind }) => mind.hasSecrets && !mind.rounds.at(-1)?.attacks.length, factor: UNLIKELY,
    topics: ['witness'],
  },
  {
    holds: (exchange) => exchange.mind.hasSecrets && hunterChance(exchange) > 0.6, factor: LIKELY,
    topics: ['threat', 'ultimatum', 'promise', 'dilemma', 'hunger', 'volunteer', 'has-eaten'],
  },
  {
    holds: (exchange) => exchange.mind.hasSecrets && hunterChance(exchange) > 0.6, factor: UNLIKELY,
    topics: ['spare-me', 'bargain', 'offers-self', 'flatter', 'ask-mercy'],
  },
  {
    holds: (exchange) => exchange.mind.hasSecrets && isKnownHunter(exchange) && hunterChance(exchange) < 0.4, factor: LIKELY,
    topics: ['spare-me', 'bargain', 'offers-self', 'flatter', 'ask-mercy', 'fear', 'will-starve', 'tip', 'taunt'],
  },
  {
    holds: (exchange) => isMeant(exchange) && isCaught(exchange), factor: LIKELY,
    topics: ['contradiction', 'ask-why-lied', 'ask-why-absent'],
  },
  {
    holds: (exchange) => hasBitten(exchange.mind, own(exchange), exchange.speaker), factor: LIKELY,
    topics: ['you-ate-me', 'ask-why-bitten', 'was-attacked', 'grudge', 'gloat'],
  },
  { holds: (exchange) => isMeant(exchange) && hasAttacked(exchange), factor: LIKELY, topics: ['accuse-kill', 'ask-why-bitten'] },
  {
    holds: (exchange) => isMeant(exchange) && !hasAttacked(exchange), factor: UNLIKELY,
    topics: ['accuse-kill', 'ask-why-bitten', 'you-ate-me', 'was-attacked'],
  },
  { holds: ({ mind, speaker }) => hasToldOn(mind, speaker), factor: LIKELY, topics: ['ask-why-told', 'why-me', 'blame'] },
  {
    holds: (exchange) => !exchange.mind.view.players.some(({ seat }) => hasToldOn(exchange.mind, seat)), factor: UNLIKELY,
    topics: ['gives-credit'],
  },
  {
    holds: (exchange) => claimsOf(exchange).filter((role) => role === exchange.cues.role).length > 1, factor: LIKELY,
    topics: ['double-claim'],
  },
  {
    holds: (exchange) => new Set(claimsOf(exchange)).size === claimsOf(exchange).length, factor: IMPOSSIBLE,
    topics: ['double-claim'],
  },
  {
    holds: (exchange) => exchange.mind.testimony.hasPromised(own(exchange), exchange.speaker), factor: LIKELY,
    topics: ['ask-promise', 'ask-mercy', 'trusts-you'],
  },
  { holds: ({ cues }) => cues.youAre !== undefined, factor: LIKELY, topics: ['you-are'] },
  { holds: ({ cues, mind }) => cues.area !== undefined && mind.rounds.length === 0, factor: LIKELY, topics: ['meet'] },
  { holds: (exchange) => spokenOf(exchange) !== undefined, factor: LIKELY, topics: ['peek-them', 'ask-is-alive'] },
  {
    holds: ({ cues, mind }) => cues.called !== undefined && isPredator(mind.animal(cues.called)), factor: LIKELY,
    topics: ['flatter'],
  },
  {
    holds: ({ cues, mind }) => cues.addressed !== undefined || mind.view.results !== null || !cues.asks, factor: UNLIKELY,
    topics: ['ask-shield', 'ask-return', 'ask-knows', 'ask-goal', 'ask-win-dead', 'ask-cast', 'ask-home', 'ask-starving', 'ask-rules'],
  },
  { holds: ({ mind }) => mind.view.results !== null, factor: UNLIKELY, topics: ['newcomer', 'tell-rule', 'what-if'] },
  { holds: (exchange) => !exchange.mind.hasSecrets && !exchange.cues.seat, factor: UNLIKELY, topics: ['ask-how-lived'] },
  {
    holds: (exchange) => isMeant(exchange) && !isPredator(exchange.mind.hasSecrets ? storyOf(exchange) : exchange.mind.me),
    factor: UNLIKELY, topics: ['ask-why-starved', 'will-starve', 'ask-why-spared', 'ask-meal'],
  },
  { holds: ({ cues }) => cues.asks === true, factor: UNLIKELY, topics: ['greet', 'agree', 'disagree', 'thanks', 'mourn'] },
  { holds: ({ cues }) => cues.asks === true && cues.otherArea !== undefined, factor: LIKELY ** 3, topics: ['ask-which-place'] },
  { holds: ({ mind }) => mind.rounds.length > 0, factor: UNLIKELY, topics: ['ask-members', 'ask-cast', 'bad-deal', 'ask-should-claim'] },
  { holds: ({ mind }) => mind.rounds.length === 0, factor: UNLIKELY, topics: ['lament', 'alliance-lost', 'regret'] },
  { holds: ({ mind, cues }) => cues.area === mind.view.me.area && mind.hasSecrets, factor: LIKELY, topics: ['ask-why-here'] },
  { holds: (exchange) => exchange.isDirect && exchange.mind.hasSecrets && !storyOf(exchange).allied, factor: UNLIKELY, topics: ['alliance-lost'] },
  { holds: (exchange) => exchange.isDirect && !hasBitten(exchange.mind, own(exchange), exchange.speaker), factor: UNLIKELY, topics: ['you-ate-me', 'was-attacked'] },
  { holds: ({ isDirect, mind }) => isDirect && !mind.hasSecrets && !mind.me.predicts && !mind.me.wagers, factor: UNLIKELY, topics: ['ask-pick'] },
  { holds: owesPeek, factor: LIKELY, topics: ['collect'] },
  {
    holds: ({ mind, speaker }) => !heardHere(mind).some(({ addressed }) => addressed?.includes(speaker)), factor: UNLIKELY,
    topics: ['old-news', 'ask-again', 'press', 'misread', 'ask-back', 'collect', 'forgive', 'grudge', 'dont-know', 'never-mind'],
  },
  { holds: (exchange) => exchange.isDirect && storyOf(exchange).predicts, factor: LIKELY, topics: ['ask-pick', 'back-me'] },
  {
    holds: ({ mind, speaker }) => mind.animals.some(({ id, predicts }) => predicts && id === mind.testimony.claims.get(speaker)?.role),
    factor: LIKELY, topics: ['has-picked', 'seeks-pick'],
  },
];

/** It is worse to pass over a question than a remark. */
const QUESTION_FIRST = 1.8;
/** The grammar is seldom wrong where it finds something asked for. */
const GRAMMAR_AGREES = 4;
const AGREEING: Partial<Record<Signal['kind'], readonly Topic[]>> = {
  'ask-role': ['ask-role', 'you-are', 'ask-opinion'],
  'ask-who': ['ask-who', 'ask-whisper'],
  'ask-peek': ['ask-peek', 'swap-peeks'],
  'ask-where': ['ask-where', 'ask-decision', 'ask-later'],
  meet: ['meet'],
  ally: ['ally'],
};

/** The exchange, with the topic that makes most sense to this bot. */
export function withLikelyTopic(exchange: Exchange, signals: readonly Signal[]): Exchange {
  const { cues } = exchange;
  if (!cues.topic || !cues.orElse) return exchange;
  const weigh = (topic: Topic): number =>
    EVIDENCE.filter(({ topics, holds }) => topics.includes(topic) && holds(exchange)).reduce(
      (product, { factor }) => product * factor,
      (cues.asks && isQuestionTopic(topic) ? QUESTION_FIRST : 1) *
        (signals.some(({ kind }) => AGREEING[kind]?.includes(topic)) ? GRAMMAR_AGREES : 1),
    );
  const { topic } = [{ topic: cues.topic, odds: 1 }, ...cues.orElse]
    .map((guess) => ({ ...guess, odds: guess.odds * weigh(guess.topic) }))
    .reduce((best, guess) => (guess.odds > best.odds ? guess : best));
  return { ...exchange, cues: { ...cues, topic } };
}
