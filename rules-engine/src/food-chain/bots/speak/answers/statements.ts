import type { RoleId } from '../../../model/ruleset.ts';
import type { Signal } from '../../../model/signal.ts';
import { meantBy } from '../../../model/statement.ts';
import { isPredator, isPrey } from '../../think/habits.ts';
import { couldBe, isCover, isFalse } from '../../think/trust.ts';
import { part, type Part } from '../../words/part.ts';
import { dispute } from '../challenge.ts';
import { confidences } from '../meeting-talk.ts';
import { expose, howItKnows, mayName, seenAs, tellAnimal, whyDoubt } from '../opinions.ts';
import { claimTo, isFriend, storyFor, toldTo } from '../story.ts';
import {
  ifOwed,
  isKnownHunter,
  livesForSpeaker,
  storyOf,
  perhaps,
  type Answer,
  type Exchange,
  type Reply,
} from './exchange.ts';
import { court } from './picks.ts';
import { answerAskPeek, owesPeek } from './questions.ts';

type Report = Extract<Signal, { kind: 'they-are' | 'they-are-not' | 'saw' | 'suspect' }>;

export const answerClaim: Answer<'i-am'> = (exchange, { role }) => {
  const { mind, speaker, listeners, isWhisper, isOwed } = exchange;
  const isOwningUp =
    mind.testimony.changedStory.has(speaker) && mind.beliefs.chance(speaker, mind.animal(role)) > 0.25;
  const isCornered =
    exchange.isDirect &&
    mind.rounds.length > 0 &&
    isPredator(mind.animal(role)) &&
    isPrey(storyOf(exchange)) &&
    !livesForSpeaker(exchange);
  if (isOwningUp && !isWhisper)
    return perhaps(exchange, 0.3, part('so-you-admit', { role }), ...(isCornered ? [part('plea')] : []));
  if (!isWhisper && hasFoughtOver(exchange, role)) return perhaps(exchange, 0.3, part('old-quarrel'));
  const disputed = dispute(mind, speaker, role, listeners) ?? (isOwed ? expose(mind, speaker) : null);
  if (disputed)
    return isWhisper
      ? disputed.map((said) => (said.situation === 'doubt' ? part('doubt-you') : said))
      : disputed;

  const animal = mind.animal(role);
  if (isFriend(mind, speaker)) {
    const isOpenAlly = mind.me.allied && !isWhisper && storyFor(mind, listeners) === mind.me.id;
    if (isOpenAlly && toldTo(mind, listeners) === null)
      return perhaps(exchange, 0.6, claimTo(mind, listeners, 'claim'));
    const secret = !isOpenAlly && mind.view.phase.kind === 'meeting' ? confidences(mind, speaker) : [];
    if (secret.length > 0 && (isWhisper || seenAs(mind, speaker) || mind.random.chance(0.6)))
      return { secret };
    return ifOwed(exchange, part(timesClaimed(exchange, role) > 1 ? 'oh-right' : 'good-to-have-you'));
  }
  if (seenAs(mind, speaker) === role && isPrey(animal) && !isWhisper && !isPredator(mind.me)) {
    return perhaps(exchange, 0.7, part('vouch', { seat: speaker }), part('because-peek'));
  }
  const isHarmless = !isPredator(mind.animal(storyFor(mind, listeners)));
  if (isWhisper && isHarmless && toldTo(mind, listeners) === null) return [claimTo(mind, listeners, 'claim')];
  if (!couldBe(mind, speaker, role)) return ifOwed(exchange, part('doubt-you'));
  if (animal.predicts && !isWhisper) return court(exchange);
  if (exchange.lastThought === 'you-go-first' && toldTo(mind, listeners) === null)
    return [claimTo(mind, listeners, 'claim-asked')];
  if (!isWhisper && timesClaimed(exchange, role) > 1) return ifOwed(exchange, part('heard-you'));
  return ifOwed(
    exchange,
    part(animal.venomous ? 'wary-of-venom' : isPredator(animal) ? 'wary-of-hunter' : 'believe', { role }),
  );
};

/** Both claim this animal, and it has said so to the speaker's face already. */
function hasFoughtOver({ mind, speaker, listeners }: Exchange, role: RoleId): boolean {
  const { testimony, view } = mind;
  return (
    role === toldTo(mind, listeners) &&
    testimony.claims.get(speaker)?.role === role &&
    testimony.hasDoubted(view.me.seat, speaker)
  );
}

export function timesClaimed({ mind, speaker }: Exchange, role: RoleId): number {
  const isClaim = (signal: Signal): boolean => signal.kind === 'i-am' && signal.role === role;
  return mind.heard.filter((said) => said.seat === speaker && meantBy(said).some(isClaim)).length;
}

export const answerDenial: Answer<'i-am-not'> = (exchange, { role }) => {
  const { mind, speaker, isOwed } = exchange;
  if (seenAs(mind, speaker) === role && mayName(mind, mind.animal(role))) {
    return [part('doubt-you'), part('saw', { seat: speaker, role })];
  }
  if (!isOwed) return null;
  return [part(mind.testimony.claims.has(speaker) ? 'reserve-judgement' : 'you-first')];
};

export function answerReport(exchange: Exchange, report: Report): Reply {
  const { mind, speaker, isOwed } = exchange;
  const { kind, seat, role } = report;
  if (seat === mind.view.me.seat) return defend(exchange, report);
  if (owesPeek(exchange)) return answerAskPeek({ ...exchange, isOwed: true }, { kind: 'ask-peek' });
  const isMealTip =
    exchange.isDirect && kind !== 'they-are-not' && isKnownHunter(exchange) && isPrey(mind.animal(role));
  if (isMealTip && mind.rounds.length > 0) return [part('thanks-for-meal')];
  const seen = seenAs(mind, seat);
  if (kind === 'they-are-not') {
    const correction = isFalse(report, mind) ? tellAnimal(mind, seat) : null;
    const isPlain = !mind.others.includes(seat) && !couldBe(mind, seat, role);
    return correction ? [correction] : ifOwed(exchange, part(isPlain ? 'same' : 'ask-why'));
  }
  if (role === mind.cover && toldTo(mind, exchange.listeners) === role) {
    return [part('rule-out', { seat, role }), claimTo(mind, exchange.listeners, 'claim-real')];
  }
  if (!couldBe(mind, seat, role) && role !== mind.me.id && mayName(mind, mind.beliefs.likeliest(seat))) {
    const peek = mind.view.me.peeks.find(({ target, seen: shown }) => target === seat || shown === role);
    const reason = peek ? part('saw', { seat: peek.target, role: peek.seen }) : howItKnows(mind, seat);
    return perhaps(exchange, 0.8, part('rule-out', { seat, role }), reason);
  }
  if (seen === role && mayName(mind, mind.animal(role)))
    return perhaps(exchange, 0.8, part('yes'), part('saw', { seat, role }));
  if (!isOwed) return null;
  if (mind.trust.faultOf(speaker)) return [part('doubt-you'), part('because-caught')];
  if (exchange.isWhisper && isFriend(mind, speaker)) return [part('thanks-for-tip')];
  if (kind === 'saw') return [part(isMealTip ? 'thanks-for-meal' : 'noted')];
  return [
    part(
      mind.beliefs.chance(seat, mind.animal(role)) > 0.3 && mind.random.chance(0.6) ? 'could-be' : 'ask-why',
    ),
  ];
}

/** Somebody has said what this bot is, or is not. */
function defend(exchange: Exchange, report: Report): Reply {
  const { kind, role } = report;
  const { mind, speaker, listeners, isWhisper } = exchange;
  const story = storyFor(mind, listeners);
  const hasTold = toldTo(mind, listeners) !== null;
  if (kind === 'they-are-not') {
    return role === story
      ? [claimTo(mind, listeners, 'claim-again'), proofOf(exchange, role)]
      : ifOwed(exchange, part('yes'));
  }
  if (role === story) {
    const isSoldOut =
      exchange.cues.addressed && !exchange.isDirect && mind.rounds.length > 0 && isPrey(mind.animal(role));
    if (isSoldOut) return [part('not-me')];
    if (toldTo(mind, listeners) === story)
      return perhaps(exchange, 0.5, part('yes'), claimTo(mind, listeners, 'claim-again'));
    if (hasTold) return [part('confess', { role })];
    const isShy =
      kind === 'suspect' ||
      (isPredator(mind.animal(role)) && !isFriend(mind, speaker) && mind.rounds.length === 0);
    return isShy ? [part('neither')] : [part('yes'), claimTo(mind, listeners, 'claim-asked')];
  }
  if (!isWhisper && isCover(report, mind.view) && isFriend(mind, speaker)) return [part('plays-along')];
  const denial = part('deny', { role });
  if (kind === 'saw') return [denial, isWhisper ? part('doubt-you') : part('doubt', { seat: speaker })];
  return [
    denial,
    hasTold || mind.random.chance(0.5)
      ? claimTo(mind, listeners, 'claim-asked')
      : part(exchange.cues.youAre ? 'guess-again' : 'ask-why'),
  ];
}

export const answerDistrust: Answer<'distrust'> = (exchange, { seat }) => {
  const { mind, listeners, isDirect } = exchange;
  if (seat === mind.view.me.seat || (seat === undefined && isDirect)) {
    const hasDoubted = mind.testimony.hasDoubted(mind.view.me.seat, exchange.speaker);
    if (hasDoubted && exchange.cues.asks && !exchange.cues.role) return [whyDoubt(mind, exchange.speaker)];
    const told = toldTo(mind, listeners);
    if (told === null && mind.hasJustAttacked(mind.view.me.seat)) return [part('guilty')];
    if (told !== null && told !== storyFor(mind, listeners)) return [claimTo(mind, listeners, 'claim-again')];
    const isAgain =
      mind.testimony.opinions.filter(
        (said) => said.speaker === exchange.speaker && said.seat === mind.view.me.seat,
      ).length > 1;
    if (told !== null && isAgain && !exchange.isWhisper && hasFoughtOver(exchange, told))
      return [part('old-quarrel')];
    if (mind.trust.faultOf(mind.view.me.seat)?.kind === 'broken-promise') return [part('excuse')];
    if (told === null) return [part('protest')];
    if (exchange.cues.role !== undefined) return [proofOf(exchange, told)];
    return [mind.random.chance(0.6) ? claimTo(mind, listeners, 'claim-again') : part('swear')];
  }
  if (seat === undefined) return ifOwed(exchange, part('ask-why'));
  const exposed = expose(mind, seat);
  if (exposed) return perhaps(exchange, 0.25, part('yes'), ...exposed.slice(1));
  const isBorneOut =
    seenAs(mind, seat) !== undefined && seenAs(mind, seat) === mind.testimony.openClaims.get(seat);
  if (isBorneOut) return perhaps(exchange, 0.8, part('vouch', { seat }), part('because-peek'));
  return ifOwed(exchange, part(mind.beliefs.expect(seat, isPredator) > 0.45 ? 'could-be' : 'ask-why'));
};

/** How a doubter could test its claim. */
export function proofOf({ mind }: Exchange, claimed: RoleId): Part {
  const animal = mind.animal(claimed);
  if (!isPrey(animal)) return part(animal.attacks ? 'prove-by-bite' : 'prove-by-venom');
  return part(mind.view.phase.kind === 'meeting' ? 'prove-by-peek' : 'no-way-to-prove');
}

export const answerTrust: Answer<'trust'> = (exchange, { seat }) => {
  const { mind } = exchange;
  if (seat === mind.view.me.seat) return perhaps(exchange, 0.7, part('trusted'));
  return expose(mind, seat) ?? ifOwed(exchange, part(mind.random.pick(['noted', 'ask-why'] as const)));
};

export const answerAvoid: Answer<'avoid'> = (exchange, { area }) => {
  const { mind, speaker } = exchange;
  if (!exchange.isOwed) return null;
  if (mind.trust.faultOf(speaker)) return [part('doubt-you'), part('because-caught')];
  const promised = mind.testimony.plansFor(mind.comingRound).promises.get(mind.view.me.seat);
  if (promised === area) return [part('stick-to-plan')];
  const hadNoMind = promised !== undefined || exchange.isWhisper || mind.whyClosed(area) !== null;
  return [hadNoMind ? part('not-going-there') : part('warned', { area })];
};
