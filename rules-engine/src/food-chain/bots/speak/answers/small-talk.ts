import type { SmallTalk } from '../../../model/cues.ts';
import { isPredator, isPrey } from '../../think/habits.ts';
import { promisesTested } from '../../think/trust.ts';
import { part, type Stock } from '../../words/part.ts';
import { deadCount } from '../graveyard-talk.ts';
import { expose, mayName, seenAs, whyDoubt } from '../opinions.ts';
import { claimTo, isFriend, storyFor } from '../story.ts';
import {
  advisePeek,
  explainItself,
  givePlan,
  judgeSafety,
  nameAllies,
  nameKiller,
  namePredator,
  nameSuspect,
  nameTarget,
  nameWinner,
  sayAgain,
  tellHunger,
  whisperBack,
} from './advice.ts';
import { confession, hasFeinted } from './history.ts';
import { answerAskPeek, owesPeek } from './questions.ts';
import {
  ifOwed,
  livesForSpeaker,
  perhaps,
  storyOf,
  type Exchange,
  type Reply,
  type TopicAnswer,
} from './exchange.ts';
import { answerBargain, answerPeace } from './proposals.ts';
import { explainRules } from './rulebook.ts';

/** What a living bot says to a line that is about one of these things. */
export const SMALL_TALK: Readonly<Record<SmallTalk, TopicAnswer>> = {
  laugh: 'laugh',
  surprise: (exchange) => ifOwed(exchange, part(isAtIt(exchange) ? 'protest' : 'same')),
  thanks: ifMeantForIt('welcome'),
  sorry: answerApology,
  praise: ifMeantForIt('flattered'),
  insult: 'offended',
  threat: answerThreat,
  promise: (exchange) => (exchange.cues.asks ? giveWord(exchange) : ifOwed(exchange, part('promised'))),
  bargain: answerBargain,
  'trust-me': judgeSpeaker,
  fear: 'comfort',
  hunger: answerHunger,
  lament: answerLament,
  boast: 'unimpressed',
  blame: answerBlame,
  cheer: (exchange) => ifOwed(exchange, part(exchange.cues.audience === 'you' ? 'glad' : 'cheer')),
  'good-game': 'not-done-yet',
  goodbye: 'goodbye',
  newcomer: 'newcomer-tip',
  'anyone-there': 'present',
  'ask-why': answerWhy,
  'ask-sure': 'swear',
  'ask-suspect': nameSuspect,
  'ask-target': nameTarget,
  'ask-plan': givePlan,
  'ask-killer': nameKiller,
  'ask-me': judgeSpeaker,
  'ask-winner': nameWinner,
  'ask-bot': 'bot-question',
  'ask-rules': explainRules,
  'ask-whisper': whisperBack,
  'ask-safe': judgeSafety,
  'ask-predator': namePredator,
  'ask-allies': nameAllies,
  'ask-whom-to-peek': advisePeek,
  'ask-hungry': tellHunger,
  'ask-again': sayAgain,
  'ask-back': 'same-here',
  'ask-count': (exchange) =>
    ifOwed(
      exchange,
      part('head-count', { count: exchange.mind.view.players.length - deadCount(exchange.mind) }),
    ),
  'ask-own-killer': 'no-idea',
  'ask-promise': giveWord,
  turnout: judgeTurnout,
  reassure: (exchange) =>
    exchange.cues.asks
      ? tellHunger(exchange)
      : ifOwed(exchange, part(isFriend(exchange.mind, exchange.speaker) ? 'reassured' : 'not-reassured')),
  awkward: 'awkward-too',
  'me-too': 'glad',
  peace: answerPeace,
  taunt: 'too-bold',
  warning: 'will-watch',
  hunch: 'only-a-hunch',
  bored: 'bored-too',
  hush: 'hushed',
  wait: 'waiting',
  'real-life': 'stay-on-topic',
};

/** It cannot share a feeling that is aimed at it. */
function isAtIt({ mind, cues }: Exchange): boolean {
  return cues.addressed?.includes(mind.view.me.seat) ?? false;
}

function answerLament(exchange: Exchange): Reply {
  const { mind, cues } = exchange;
  if (isAtIt(exchange) && cues.audience === 'you') return answerBlame(exchange);
  return ifOwed(exchange, part(mind.view.phase.kind === 'round' ? 'same' : 'sympathy'));
}

/** A line that speaks of reasons and asks nothing is giving one. */
function answerWhy(exchange: Exchange): Reply {
  const { cues, isOwed } = exchange;
  if (!isOwed) return null;
  return !cues.asks && cues.role !== undefined ? [part('heard-reason')] : explainItself(exchange);
}

function judgeTurnout(exchange: Exchange): Reply {
  const { mind, isDirect } = exchange;
  const tested = promisesTested(mind.rounds, mind.testimony, mind.view.phase.round);
  const hasKeptOwn = tested.some(([seat, kept]) => kept && seat === mind.view.me.seat);
  if (!hasKeptOwn) return ifOwed(exchange, part(isDirect ? 'no-word-given' : 'just-passing'));
  const [absent] = tested.find(([seat, kept]) => !kept && !mind.view.company.includes(seat)) ?? [];
  return perhaps(
    exchange,
    0.5,
    isDirect && (exchange.cues.addressed ?? exchange.cues.audience === 'you')
      ? part('came-myself')
      : absent
        ? part('no-show', { seat: absent })
        : part('all-came'),
  );
}

/** It takes no thanks or praise that names somebody else. */
function ifMeantForIt(reply: Stock): (exchange: Exchange) => Reply {
  return (exchange) => {
    const { cues, mind } = exchange;
    const isForOther =
      (cues.seat ?? mind.view.me.seat) !== mind.view.me.seat || (cues.role ?? mind.me.id) !== mind.me.id;
    return ifOwed(exchange, part(isForOther && !cues.addressed ? 'same' : reply));
  };
}

function fearsSpeaker({ mind, speaker }: Exchange): boolean {
  return mind.view.phase.kind === 'round' && mind.beliefs.expect(speaker, isPredator) > 0.5;
}

function answerApology(exchange: Exchange): Reply {
  if (exchange.mind.hasJustAttacked(exchange.speaker)) return ifOwed(exchange, part('not-forgiven'));
  return ifOwed(exchange, part(fearsSpeaker(exchange) ? 'uneasy-with-you' : 'forgive'));
}

function answerHunger(exchange: Exchange): Reply {
  const { mind, cues, speaker } = exchange;
  const { role } = cues;
  const isOfHunter =
    role !== undefined && role !== mind.testimony.claims.get(speaker)?.role && isPredator(mind.animal(role));
  if (isOfHunter && role !== storyOf(exchange).id) return ifOwed(exchange, part('let-it-starve', { role }));
  if (mind.hasJustAttacked(speaker) && !exchange.isDirect) return ifOwed(exchange, part('no-objection'));
  if (cues.asks || isOfHunter) return tellHunger(exchange);
  if ((role ?? cues.otherSeat) !== undefined) return ifOwed(exchange, part('eating-remark'));
  return ifOwed(exchange, part(fearsSpeaker(exchange) ? 'uneasy-with-you' : 'you-hungry'));
}

function giveWord(exchange: Exchange): Reply {
  const { testimony, view, comingRound } = exchange.mind;
  const { promises } = testimony.plansFor(comingRound);
  const area = promises.get(view.me.seat);
  const hasAgreed = area !== undefined && area === (promises.get(exchange.speaker) ?? area);
  return hasAgreed || testimony.hasPromised(view.me.seat, exchange.speaker)
    ? perhaps(exchange, 0.6, part('will-keep'))
    : ifOwed(exchange, part('no-word-given'));
}

export function answerThreat(exchange: Exchange): Reply {
  const { mind, listeners, isDirect } = exchange;
  const story = mind.animal(storyFor(mind, listeners));
  if (!isDirect && !exchange.isOwed) return null;
  if (livesForSpeaker(exchange)) return [part('go-ahead')];
  if (story.venomous) return [claimTo(mind, listeners, 'claim')];
  if (!exchange.cues.addressed && listeners.length > 1) return [part('cowed')];
  return [part(isPrey(story) ? 'plea' : 'threatened')];
}

function answerBlame(exchange: Exchange): Reply {
  const { mind, cues, listeners, isDirect } = exchange;
  const own = mind.view.me.seat;
  const fault = mind.trust.faultOf(own)?.kind;
  const confessed = isDirect ? confession(exchange) : null;
  if (confessed) return confessed;
  if (!isDirect && cues.seat !== undefined && cues.seat !== own) return ifOwed(exchange, part('same'));
  if (mind.hasJustAttacked(own))
    return ifOwed(exchange, part(isPredator(mind.me) ? 'because-hungry' : 'worth-a-try'));
  if (owesPeek(exchange)) return answerAskPeek(exchange, { kind: 'ask-peek' });
  if (isDirect && cues.role !== undefined) {
    const isItsStory = cues.role === storyOf(exchange).id;
    return [isItsStory ? claimTo(mind, listeners, 'claim-again') : part('deny', { role: cues.role })];
  }
  if (hasFeinted(exchange)) return perhaps(exchange, Number(cues.area !== undefined), part('was-a-feint'));
  const hasDoubted = mind.testimony.hasDoubted(own, exchange.speaker);
  if (hasDoubted) return ifOwed(exchange, whyDoubt(mind, exchange.speaker));
  return ifOwed(
    exchange,
    part(fault === 'broken-promise' || fault === 'betrayal' ? 'excuse' : 'not-my-fault'),
  );
}

function judgeSpeaker(exchange: Exchange): Reply {
  const { mind, speaker, cues, isOwed } = exchange;
  if (!isOwed) return null;
  if (cues.topic === 'trust-me' && mind.hasJustAttacked(speaker)) return [part('not-forgiven')];
  if (expose(mind, speaker)) return [part('doubt-you'), whyDoubt(mind, speaker)];
  const animal = mind.beliefs.likeliest(speaker);
  const isBelieved = isFriend(mind, speaker) || mind.trust.creditOf(speaker) > 1;
  if (cues.topic === 'trust-me')
    return [isBelieved ? part('vouch', { seat: speaker }) : part('reserve-judgement')];
  const hasInkling = mind.beliefs.chance(speaker, animal) > 0.2 && mayName(mind, animal);
  if (hasInkling)
    return [
      seenAs(mind, speaker) ? part('saw-you', { role: animal.id }) : part('you-seem', { role: animal.id }),
    ];
  return [isBelieved ? part('vouch', { seat: speaker }) : part('no-suspect')];
}
