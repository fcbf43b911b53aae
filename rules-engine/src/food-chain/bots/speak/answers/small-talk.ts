import { isPredator } from '../../think/habits.ts';
import { promisesTested } from '../../think/trust.ts';
import { part } from '../../words/part.ts';
import { expose, mayName, seenAs, whyDoubt } from '../opinions.ts';
import { claimTo, isFriend, toldTo } from '../story.ts';
import { explainAbsence } from './absence.ts';
import { explainItself } from './advice.ts';
import {
  ifOwed,
  isKnownHunter,
  isMeant,
  perhaps,
  spokenOf,
  storyOf,
  type Exchange,
  type Reply,
} from './exchange.ts';
import { confession, hasBitten, hasFeinted, hasToldOn } from './history.ts';
import { fearsSpeaker } from './hunting.ts';
import { judgeShield, seemsShielded } from './plans.ts';
import { answerAskPeek, owesPeek } from './questions.ts';
import { giveReason } from './record.ts';

// Answers that hang on how far it trusts the speaker, and on what it owes them.

export function answerWhy(exchange: Exchange): Reply {
  if (spokenOf(exchange) !== undefined) return giveReason(exchange);
  return exchange.isOwed ? explainItself(exchange) : null;
}

export function hearReason(exchange: Exchange): Reply {
  const { mind, speaker } = exchange;
  return ifOwed(
    exchange,
    part(mind.hasSecrets && mind.trust.faultOf(speaker) ? 'not-convinced' : 'heard-reason'),
  );
}

export function answerReassurance(exchange: Exchange): Reply {
  const { mind, speaker } = exchange;
  const isSafe = isFriend(mind, speaker) || mind.beliefs.expect(speaker, isPredator) < 0.25;
  return ifOwed(exchange, part(isSafe ? 'reassured' : 'not-reassured'));
}

export function judgeTurnout(exchange: Exchange): Reply {
  const { mind, isDirect } = exchange;
  if (!isDirect && seemsShielded(exchange)) return perhaps(exchange, 0.8, part('shield-is-up'));
  const tested = promisesTested(mind.rounds, mind.testimony, mind.view.phase.round);
  const hasKeptOwn = tested.some(([seat, kept]) => kept && seat === mind.view.me.seat);
  const shield = exchange.cues.asks ? judgeShield(exchange) : null;
  if (shield) return shield;
  if (isKnownHunter(exchange)) return ifOwed(exchange, part('will-manage'));
  if (!hasKeptOwn || !(storyOf(exchange).allied || mind.view.company.length < 4))
    return ifOwed(exchange, part('not-my-alliance'));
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

export function answerApology(exchange: Exchange): Reply {
  const { mind, speaker } = exchange;
  if (hasBitten(mind, speaker, mind.view.me.seat)) return [part('you-bit-me')];
  if (mind.hasJustAttacked(speaker)) return ifOwed(exchange, part('not-forgiven'));
  return ifOwed(exchange, part(fearsSpeaker(exchange) ? 'uneasy-with-you' : 'forgive'));
}

export function giveWord(exchange: Exchange): Reply {
  const { testimony, view, comingRound } = exchange.mind;
  const { promises } = testimony.plansFor(comingRound);
  const area = promises.get(view.me.seat);
  const hasAgreed = area !== undefined && area === (promises.get(exchange.speaker) ?? area);
  return hasAgreed || testimony.hasPromised(view.me.seat, exchange.speaker)
    ? perhaps(exchange, 0.6, part('will-keep'))
    : ifOwed(exchange, part('no-word-given'));
}

export function answerBlame(exchange: Exchange): Reply {
  const { mind, cues, speaker, isDirect } = exchange;
  const own = mind.view.me.seat;
  const fault = mind.trust.faultOf(own)?.kind;
  const confessed = isDirect ? confession(exchange) : null;
  if (confessed) return confessed;
  if (!isMeant(exchange)) return ifOwed(exchange, part('share-grievance'));
  if (mind.hasJustAttacked(own))
    return ifOwed(exchange, part(isPredator(mind.me) ? 'because-hungry' : 'worth-a-try'));
  if (owesPeek(exchange)) return answerAskPeek(exchange, { kind: 'ask-peek' });
  if (hasToldOn(mind, speaker)) return ifOwed(exchange, part('had-to-tell'));
  if (hasFeinted(exchange)) return perhaps(exchange, Number(cues.area !== undefined), part('was-a-feint'));
  if (cues.area && isDirect) return explainAbsence(exchange);
  const hasDoubted = mind.testimony.hasDoubted(own, speaker);
  if (hasDoubted) return ifOwed(exchange, part('stand-by'), whyDoubt(mind, speaker));
  return ifOwed(
    exchange,
    part(fault === 'broken-promise' || fault === 'betrayal' ? 'excuse' : 'not-my-fault'),
  );
}

export function judgeSpeaker(exchange: Exchange): Reply {
  const { mind, speaker, cues, isOwed } = exchange;
  if (!isOwed) return null;
  if (cues.topic === 'trust-me' && mind.hasJustAttacked(speaker)) return [part('not-forgiven')];
  if (expose(mind, speaker)) return [part('doubt-you'), whyDoubt(mind, speaker)];
  const animal = mind.beliefs.likeliest(speaker);
  const isBelieved = isFriend(mind, speaker) || mind.trust.creditOf(speaker) > 1;
  if (cues.topic === 'trust-me') return [isBelieved ? part('believe-you-now') : part('reserve-judgement')];
  const hasInkling = mind.beliefs.chance(speaker, animal) > 0.2 && mayName(mind, animal);
  if (hasInkling)
    return [
      part(seenAs(mind, speaker) ? 'saw-you-already' : 'you-seem', { role: animal.id }),
      ...(isBelieved && !isPredator(animal) ? [part('believe-you-now')] : []),
    ];
  return [isBelieved ? part('believe-you-now') : part('no-suspect')];
}

/** "Really the snake?" It swears only to what it has claimed. */
export function answerDoubt(exchange: Exchange): Reply {
  const { mind, cues, listeners } = exchange;
  const isOfAnotherAnimal =
    cues.role !== undefined && !spokenOf(exchange) && cues.role !== storyOf(exchange).id;
  return ifOwed(
    exchange,
    isOfAnotherAnimal && toldTo(mind, listeners) ? claimTo(mind, listeners, 'claim-again') : part('swear'),
  );
}
