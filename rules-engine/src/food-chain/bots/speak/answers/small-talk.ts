import type { Topic } from '../../../model/cues.ts';
import { meantBy } from '../../../model/statement.ts';
import { rendezvousFor } from '../../act/roam.ts';
import { prospects } from '../../think/goals.ts';
import { isPredator, isPrey } from '../../think/habits.ts';
import { part, type Part, type Stock } from '../../words/part.ts';
import { callAlliance, confidences } from '../meeting-talk.ts';
import {
  chiefSuspect,
  expose,
  highest,
  howItKnows,
  mayName,
  opinionOf,
  seenAs,
  whyDoubt,
} from '../opinions.ts';
import { claimTo, isFriend, storyFor } from '../story.ts';
import { ifOwed, perhaps, type Exchange, type Reply } from './exchange.ts';
import { answerBargain } from './proposals.ts';

export type TopicAnswers = Readonly<Record<Topic, Stock | ((exchange: Exchange) => Reply)>>;

/** What a living bot says to a line that is about one of these things. */
export const SMALL_TALK: TopicAnswers = {
  laugh: 'laugh',
  surprise: 'same',
  thanks: 'welcome',
  sorry: 'forgive',
  praise: 'flattered',
  insult: 'offended',
  threat: answerThreat,
  promise: 'promised',
  bargain: answerBargain,
  'trust-me': judgeSpeaker,
  fear: 'comfort',
  hunger: 'you-hungry',
  lament: 'sympathy',
  boast: 'unimpressed',
  blame: answerBlame,
  cheer: 'cheer',
  'good-game': 'unimpressed',
  goodbye: 'goodbye',
  newcomer: 'newcomer-tip',
  'anyone-there': 'present',
  'ask-why': (exchange) => ifOwed(exchange, explainItself(exchange)),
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
};

/** For a line with no meaning that it knows: it picks up whatever the line names. */
export function answerAnything(exchange: Exchange): Reply {
  const { mind, cues, speaker, isDirect } = exchange;
  const { seat, role, area, asks } = cues;
  const secret = exchange.isWhisper && isFriend(mind, speaker) ? confidences(mind, speaker) : [];
  if (secret.length > 0) return secret;
  if (seat !== undefined && seat !== mind.view.me.seat && seat !== speaker) return opinionOf(mind, seat);
  if (cues.bare && (seat !== undefined || cues.bare === 'me'))
    return [part(seat === undefined ? 'you-first' : 'present')];
  if (role !== undefined && asks) return [part('who-unknown', { role })];
  if (area !== undefined && cues.bare) return [part('safe-trip', { area })];
  if (asks) return [part('no-idea')];
  return [part(isDirect && cues.addressed ? 'present' : 'puzzled')];
}

function answerThreat(exchange: Exchange): Reply {
  const { mind, listeners, isDirect } = exchange;
  const story = mind.animal(storyFor(mind, listeners));
  if (!isDirect && !exchange.isOwed) return null;
  if (story.venomous) return [claimTo(mind, listeners, 'claim')];
  return [part(isPrey(story) ? 'plea' : 'threatened')];
}

function answerBlame(exchange: Exchange): Reply {
  const { mind } = exchange;
  const own = mind.view.me.seat;
  const hasAttacked = mind.rounds.at(-1)?.attacks.some(({ attacker }) => attacker === own);
  const fault = mind.trust.faultOf(own)?.kind;
  if (hasAttacked) return ifOwed(exchange, part('because-hungry'));
  return ifOwed(
    exchange,
    part(fault === 'broken-promise' || fault === 'betrayal' ? 'excuse' : 'not-my-fault'),
  );
}

function judgeSpeaker(exchange: Exchange): Reply {
  const { mind, speaker, cues, isOwed } = exchange;
  if (!isOwed) return null;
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

/** The reason for the last thing that it said or did here. */
export function explainItself({ mind, speaker }: Exchange): Part {
  const own = mind.view.me.seat;
  const last = mind.heard.findLast(({ seat, to }) => seat === own && to.includes(speaker));
  const attack = mind.view.events.findLast((event) => event.type === 'attack' && event.attacker === own);
  if (
    attack?.round === mind.view.phase.round &&
    (!last || last.signals.length === 0 || attack.at > last.at)
  ) {
    return part('because-hungry');
  }
  for (const signal of last ? meantBy(last) : []) {
    if (signal.kind === 'distrust') return whyDoubt(mind, signal.seat ?? speaker);
    if (signal.kind === 'disagree')
      return part(mind.trust.faultOf(speaker) ? 'because-caught' : 'because-survival');
    if (signal.kind === 'i-am' || signal.kind === 'i-am-not') return part('swear');
    if (signal.kind === 'meet' || signal.kind === 'going') {
      const isGathering = mind.me.allied && rendezvousFor(mind, mind.comingRound) === signal.area;
      return part(isGathering ? 'because-shield' : 'because-hunch');
    }
    if ('seat' in signal && 'role' in signal) return howItKnows(mind, signal.seat);
    if (signal.kind === 'trust') return howItKnows(mind, signal.seat);
    if (signal.kind.startsWith('ask-')) return part('because-curious');
  }
  return part('because-survival');
}

function nameSuspect(exchange: Exchange): Reply {
  const { mind, speaker } = exchange;
  const among = (mind.view.phase.kind === 'round' ? mind.neighbours : mind.others).filter(
    (seat) => seat !== speaker,
  );
  const seat =
    chiefSuspect(mind, among) ??
    chiefSuspect(
      mind,
      mind.others.filter((other) => other !== speaker),
    );
  if (seat === null) return ifOwed(exchange, part('no-suspect'));
  const seen = seenAs(mind, seat);
  return perhaps(
    exchange,
    0.4,
    ...(expose(mind, seat) ?? [seen ? part('saw', { seat, role: seen }) : part('uneasy', { seat })]),
  );
}

/** It points at somebody else, the likelier prey the better. */
function nameTarget(exchange: Exchange): Reply {
  const { mind, speaker } = exchange;
  const among = (mind.view.phase.kind === 'round' ? mind.neighbours : mind.others).filter(
    (seat) =>
      seat !== speaker && !isFriend(mind, seat) && !mind.testimony.hasPromised(mind.view.me.seat, seat),
  );
  const seat = highest(among, (other) =>
    mind.beliefs.expect(other, (animal) => isPrey(animal) && mayName(mind, animal)),
  );
  return perhaps(exchange, 0.3, seat === null ? part('plea') : part('urge', { seat }));
}

function givePlan(exchange: Exchange): Reply {
  const { mind } = exchange;
  const area = mind.me.allied && mind.view.phase.kind === 'meeting' ? rendezvousFor(mind, 1) : null;
  if (area) return perhaps(exchange, 0.5, part('call-alliance', { area }));
  const call = mind.view.phase.kind === 'meeting' ? callAlliance(mind) : null;
  return call ? call.parts : ifOwed(exchange, part('lie-low'));
}

export function nameKiller(exchange: Exchange): Reply {
  const { mind, cues, isOwed } = exchange;
  const own = mind.view.me.seat;
  const victim =
    cues.seat !== undefined && cues.seat !== own ? cues.seat : mind.rounds.flatMap(({ dead }) => dead).at(-1);
  const attack = mind.rounds
    .flatMap(({ attacks }) => attacks)
    .find(
      ({ attacker, target, outcome }) =>
        (outcome === 'kill' ? target : outcome === 'backfire' && attacker) === victim,
    );
  if (victim !== undefined && mind.rounds.some(({ starved }) => starved.includes(victim))) {
    return perhaps(exchange, 0.5, part('starved-elsewhere', { seat: victim }));
  }
  if (!attack) return ifOwed(exchange, part('killer-unknown'));
  const killer = attack.outcome === 'kill' ? attack.attacker : attack.target;
  if (killer === own)
    return isOwed && attack.outcome === 'kill'
      ? [part('because-hungry')]
      : ifOwed(exchange, part('not-my-fault'));
  return [part('killer-is', { seat: killer })];
}

export function nameWinner(exchange: Exchange): Reply {
  const { mind } = exchange;
  if (!exchange.isOwed) return null;
  const seat = highest(mind.others, (other) =>
    mind.beliefs.expect(other, (animal) => prospects(mind, animal)),
  );
  return [seat === null ? part('no-idea') : part('favourite', { seat })];
}

export function explainRules(exchange: Exchange): Reply {
  const { mind, cues } = exchange;
  const animal = cues.role === undefined ? null : mind.animal(cues.role);
  if (animal?.venomous) return ifOwed(exchange, part('rules-venom', { role: animal.id }));
  if (animal?.allied) return ifOwed(exchange, part('rules-ally', { role: animal.id }));
  if (animal?.starvesAfter && isPredator(animal)) {
    return ifOwed(exchange, part('rules-hunter', { role: animal.id, count: animal.starvesAfter }));
  }
  return ifOwed(exchange, part('rules-card'));
}

function whisperBack(exchange: Exchange): Reply {
  const { mind, speaker, isDirect } = exchange;
  if (mind.view.phase.kind !== 'meeting') return ifOwed(exchange, part('say-it-here'));
  const secret = isFriend(mind, speaker) ? confidences(mind, speaker) : [];
  if (secret.length > 0) return { secret };
  return isDirect ? { secret: [part('present')] } : ifOwed(exchange, part('say-it-here'));
}
