import { openAreas } from '../../../model/ruleset.ts';
import type { Seat } from '../../../model/state.ts';
import { meantBy } from '../../../model/statement.ts';
import { planMove, rendezvousFor } from '../../act/roam.ts';
import { prospects } from '../../think/goals.ts';
import { isPredator, isPrey } from '../../think/habits.ts';
import { part, type Part } from '../../words/part.ts';
import { killerOf } from '../graveyard-talk.ts';
import { callAlliance, confidences } from '../meeting-talk.ts';
import {
  chiefSuspect,
  expose,
  highest,
  howItKnows,
  mayName,
  opinionOf,
  seenAs,
  tellAnimal,
  whyDoubt,
} from '../opinions.ts';
import { ownStatements, room } from '../remark.ts';
import { claimTo, isFriend, storyFor, toldTo } from '../story.ts';
import {
  ifOwed,
  isKnownHunter,
  isSpokenOf,
  perhaps,
  spokenOf,
  type Exchange,
  type Reply,
} from './exchange.ts';
import { huntersIn, willRegroup } from './plans.ts';
import { answerAskWho } from './questions.ts';
import { tellNews } from './recollections.ts';
import { tellGoal } from './rulebook.ts';
import { followUp } from './threads.ts';

// Answers to the questions that no signal covers.

/** The reason for the last thing that it said or did here. */
export function explainItself(exchange: Exchange): Reply {
  const { mind } = exchange;
  const reason = reasonFor(exchange);
  const hasSpokenHere = ownStatements(mind).length > 0;
  return reason
    ? [reason]
    : (followUp({ ...exchange, cues: { asks: true } }) ?? [
        part(hasSpokenHere ? 'because-hunch' : 'just-passing'),
      ]);
}

function reasonFor({ mind, speaker }: Exchange): Part | null {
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
  return null;
}

export function nameSuspect(exchange: Exchange): Reply {
  const { mind, speaker } = exchange;
  if (isSpokenOf(exchange) && toldTo(mind, exchange.listeners) !== null)
    return [claimTo(mind, exchange.listeners, 'claim-again')];
  const asked = isSpokenOf(exchange) ? undefined : spokenOf(exchange);
  if (asked !== undefined) return exchange.isOwed ? opinionOf(mind, asked) : null;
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
  const peeked = seenAs(mind, seat);
  const seen = peeked === mind.cover ? undefined : peeked;
  return perhaps(
    exchange,
    0.4,
    ...(expose(mind, seat) ?? [seen ? part('saw', { seat, role: seen }) : part('uneasy', { seat })]),
  );
}

/** It points at somebody else, the likelier prey the better. */
export function nameTarget(exchange: Exchange): Reply {
  const { mind, speaker, cues } = exchange;
  if (exchange.isDirect && isKnownHunter(exchange) && !spokenOf(exchange)) return [part('in-my-own-time')];
  const present = mind.view.phase.kind === 'round' ? mind.neighbours : mind.others;
  const offered = present.filter(
    (seat) => seat !== speaker && (seat === cues.seat || seat === cues.otherSeat),
  );
  const among =
    offered.length > 0
      ? offered
      : present.filter(
          (seat) =>
            seat !== speaker && !isFriend(mind, seat) && !mind.testimony.hasPromised(mind.view.me.seat, seat),
        );
  const seat = highest(among, (other) =>
    mind.beliefs.expect(other, (animal) => isPrey(animal) && mayName(mind, animal)),
  );
  return perhaps(exchange, 0.3, seat === null ? part('plea') : part('urge', { seat }));
}

export function givePlan(exchange: Exchange): Reply {
  const { mind, cues } = exchange;
  // "What do I do as the rat?"
  if (
    cues.role !== undefined &&
    !exchange.isDirect &&
    !mind.animal(cues.role).allied &&
    mind.rounds.length === 0
  )
    return tellGoal(exchange);
  const area = mind.me.allied && mind.view.phase.kind === 'meeting' ? rendezvousFor(mind, 1) : null;
  if (area) return perhaps(exchange, 0.5, part('call-alliance', { area }));
  if (willRegroup(mind)) return perhaps(exchange, 0.6, part('home-then-back'));
  if (mind.view.phase.kind === 'round' && mind.hasComingRound && isFriend(mind, exchange.speaker)) {
    return perhaps(exchange, 0.6, part('going', { area: planMove(mind) }));
  }
  const call = mind.view.phase.kind === 'meeting' ? callAlliance(mind, true) : null;
  return call ? call.parts : ifOwed(exchange, part('lie-low'));
}

export function nameKiller(exchange: Exchange): Reply {
  const { mind } = exchange;
  if (exchange.cues.area && !spokenOf(exchange)) return tellNews(exchange);
  const own = mind.view.me.seat;
  const victim = spokenOf(exchange) ?? mind.rounds.flatMap(({ dead }) => dead).at(-1);
  if (victim === undefined) return ifOwed(exchange, part('no-idea'));
  if (mind.rounds.some(({ starved }) => starved.includes(victim))) {
    return perhaps(exchange, 0.5, part('starved-elsewhere', { seat: victim }));
  }
  const killer = killerOf(mind, victim);
  if (killer === null) return ifOwed(exchange, part('killer-unknown'));
  if (killer === own) return ifOwed(exchange, part(isPredator(mind.me) ? 'because-hungry' : 'not-my-fault'));
  return [part('killer-is', { seat: killer })];
}

export function nameWinner(exchange: Exchange): Reply {
  const { mind } = exchange;
  if (!exchange.isOwed) return null;
  const fellWithIt = (seat: Seat): boolean => {
    const { win } = mind.beliefs.likeliest(seat);
    return !mind.hasSecrets && win.kind === 'role-wins' && win.role === mind.me.id;
  };
  const rivals = mind.random
    .shuffle(mind.others)
    .filter((other) => other !== exchange.speaker && !fellWithIt(other));
  const seat = highest(rivals, (other) => mind.beliefs.expect(other, (animal) => prospects(mind, animal)));
  return [seat === null ? part('no-idea') : part('favourite', { seat })];
}

export function whisperBack(exchange: Exchange): Reply {
  const { mind, speaker, isDirect, cues } = exchange;
  const role = cues.called ?? cues.role;
  if (
    role !== undefined &&
    !cues.addressed &&
    !exchange.isWhisper &&
    role !== mind.testimony.claims.get(speaker)?.role
  )
    return answerAskWho(exchange, { kind: 'ask-who', role });
  if (mind.view.phase.kind !== 'meeting') return ifOwed(exchange, part('say-it-here'));
  const secret = isFriend(mind, speaker) ? confidences(mind, speaker) : [];
  if (secret.length > 0) return { secret };
  return isDirect ? { secret: [part('present')] } : ifOwed(exchange, part('say-it-here'));
}

export function judgeSafety(exchange: Exchange): Reply {
  const { mind, cues, isOwed } = exchange;
  if (!isOwed) return null;
  if (mind.view.phase.kind === 'round' && cues.area === undefined) {
    if (mind.rounds.at(-1)?.attacks.length) return [part('not-safe')];
    const seat = chiefSuspect(
      mind,
      mind.neighbours.filter((other) => other !== exchange.speaker),
    );
    return [seat === null ? part('feels-safe') : part('uneasy', { seat })];
  }
  if (cues.area && !openAreas(mind.view.rules).includes(cues.area))
    return [part('is-closed', { area: cues.area })];
  const promised = mind.testimony.plansFor(mind.comingRound).promises.get(mind.view.me.seat);
  if (cues.area && cues.area === promised) return [part(mind.me.allied ? 'shield-holds' : 'no-trap')];
  if (cues.area && huntersIn(mind, cues.area) > 0) return [part('avoid', { area: cues.area })];
  const [area = mind.me.home] = openAreas(mind.view.rules).toSorted(
    (a, b) => huntersIn(mind, a) - huntersIn(mind, b),
  );
  return [part('safest', { area })];
}

export function namePredator(exchange: Exchange): Reply {
  const { mind, speaker, listeners } = exchange;
  if (isKnownHunter(exchange)) {
    return perhaps(exchange, 0.7, claimTo(mind, listeners, 'claim-here'));
  }
  const story = storyFor(mind, listeners);
  if (exchange.isDirect)
    return [isPredator(mind.animal(story)) ? part('neither') : claimTo(mind, listeners, 'claim-asked')];
  const known = room(mind)
    .filter((seat) => seat !== speaker && isPredator(mind.beliefs.likeliest(seat)))
    .map((seat) => tellAnimal(mind, seat))
    .find((said) => said !== null);
  return known
    ? perhaps(exchange, known.situation === 'saw' ? 0.7 : 0.1, known)
    : perhaps(exchange, 0.1, part('no-predator'));
}

export function nameAllies(exchange: Exchange): Reply {
  const { mind, listeners } = exchange;
  if (!mind.animal(storyFor(mind, listeners)).allied) return ifOwed(exchange, part('no-ally'));
  return perhaps(exchange, mind.me.allied ? 0.9 : 0.4, claimTo(mind, listeners, 'claim-asked'));
}

export function advisePeek(exchange: Exchange): Reply {
  const { mind, speaker } = exchange;
  const strangers = mind.others.filter(
    (seat) => seat !== speaker && !mind.testimony.claims.has(seat) && !isFriend(mind, seat),
  );
  return ifOwed(
    exchange,
    strangers.length > 0 ? part('peek-advice', { seat: mind.random.pick(strangers) }) : part('no-idea'),
  );
}

/** Says its last line again, in other words. */
export function sayAgain(exchange: Exchange): Reply {
  const { mind, speaker, listeners } = exchange;
  const last = mind.heard.findLast(({ seat, to }) => seat === mind.view.me.seat && to.includes(speaker));
  const signal = last?.signals.at(-1);
  switch (signal?.kind) {
    case 'i-am':
      return ifOwed(
        exchange,
        mind.view.me.death ? part('was', { role: signal.role }) : claimTo(mind, listeners, 'claim-again'),
      );
    case 'saw':
    case 'they-are':
    case 'suspect':
      return ifOwed(
        exchange,
        part(({ saw: 'saw', 'they-are': 'know', suspect: 'guess' } as const)[signal.kind], {
          seat: signal.seat,
          role: signal.role,
        }),
      );
    case 'meet':
    case 'going':
      return ifOwed(exchange, part(signal.kind === 'meet' ? 'invite' : 'going', { area: signal.area }));
    case 'ask-role':
      return ifOwed(exchange, part('ask-role', { seat: speaker }));
    default:
      if (!exchange.isOwed) return null;
      return signal
        ? explainItself(exchange)
        : (followUp({ ...exchange, cues: { asks: true } }) ?? [part('never-mind')]);
  }
}
