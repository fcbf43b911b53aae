import type { Area } from '../../../model/ruleset.ts';
import type { Barrier } from '../../../rules/movement.ts';
import { isWorthPromising, openToAlliance, rendezvousFor, shieldRemains } from '../../act/roam.ts';
import { weighTargets } from '../../act/strike.ts';
import { isPredator, isPrey } from '../../think/habits.ts';
import { part, type Part } from '../../words/part.ts';
import { claimTo, isFriend, storyFor, toldTo } from '../story.ts';
import { ifOwed, perhaps, storyOf, type Answer, type Exchange, type Reply } from './exchange.ts';

export const answerMeet: Answer<'meet'> = (exchange, { area }) => {
  const { mind, speaker, isOwed, isDirect } = exchange;
  const { me, view } = mind;
  if (!mind.hasComingRound) return ifOwed(exchange, part('last-round'));
  if (exchange.cues.addressed && !isDirect) return null;
  const promised = mind.testimony.plansFor(mind.comingRound).promises.get(view.me.seat);
  if (promised === area) return perhaps(exchange, 0.4, part('see-you'));

  const { role, called, topic } = exchange.cues;
  const isForHunter =
    role !== undefined &&
    isPredator(mind.animal(role)) &&
    (role === called || topic === 'hunger' || topic === 'ask-hungry');
  if (isForHunter && !isDirect && !isPredator(storyOf(exchange)))
    return perhaps(exchange, 0.1, part('why-invite', { role }));

  const closed = mind.whyClosed(area);
  if (closed === 'closed') return perhaps(exchange, 0.2, part('is-closed', { area }));
  if (me.allied && shieldRemains(mind) && closed !== 'must-go-home') {
    const reply = answerAsAlly(exchange, area, promised);
    if (reply) return reply;
  }
  const isNeeded = mind.beliefs.expect(speaker, (animal) => mind.stake(animal)) > 0.3;
  if (!isOwed && !isNeeded) return null;
  if (closed) return [part('decline'), whyNot(exchange, closed)];
  if (mind.trust.faultOf(speaker) && !isNeeded) return [part('decline'), part('because-caught')];
  if (!isWorthPromising(mind, area)) return ifOwed(exchange, part('decline'), part('too-risky'));
  return isNeeded || isDirect || !promised
    ? [part('second', { area })]
    : [part('decline'), part('going', { area: promised })];
};

function answerAsAlly(exchange: Exchange, area: Area, promised: Area | undefined): Reply {
  const { mind, speaker } = exchange;
  const rendezvous = rendezvousFor(mind, mind.comingRound);
  if (area === rendezvous) {
    return promised
      ? [part('plan-changed', { area })]
      : [...introduction(exchange), part('second', { area })];
  }
  if (mind.beliefs.expect(speaker, ({ allied }) => allied) < 0.2 || mind.trust.faultOf(speaker)) return null;
  const open = openToAlliance(mind);
  const better = rendezvous ?? promised ?? mind.random.pick(open);
  if (better === area || mind.whyClosed(better)) return null;
  return [part(open.includes(area) ? 'decline' : 'not-all-fly'), part('call-alliance', { area: better })];
}

/** An ally that answers another ally's call says who it is, once. */
function introduction({ mind, speaker, listeners }: Exchange): Part[] {
  const isOwnAnimal = storyFor(mind, listeners) === mind.me.id;
  return isOwnAnimal && isFriend(mind, speaker) && toldTo(mind, listeners) === null
    ? [claimTo(mind, listeners, 'claim-asked')]
    : [];
}

/** It gives the rule as its reason only where that fits the animal that it passes for. */
function whyNot({ mind, listeners }: Exchange, closed: Exclude<Barrier, 'closed'>): Part {
  const story = mind.animal(storyFor(mind, listeners));
  const fits = closed === 'cannot-fly' ? !story.flies : story.home !== mind.view.me.area;
  return part(fits ? closed : 'too-risky');
}

export const answerGoing: Answer<'going'> = (exchange, { area }) => {
  const { mind, speaker } = exchange;
  if (!mind.hasComingRound) return ifOwed(exchange, part('last-round'));
  if (mind.whyClosed(area) === 'closed') return ifOwed(exchange, part('is-closed', { area }));
  const own = mind.view.me.seat;
  const promised = mind.testimony.plansFor(mind.comingRound).promises.get(own);
  const isPartner = isFriend(mind, speaker) || mind.testimony.hasPromised(own, speaker);
  const rendezvous = mind.me.allied ? rendezvousFor(mind, mind.comingRound) : null;
  if (isPartner && rendezvous && rendezvous !== area) return [part('call-alliance', { area: rendezvous })];
  if (promised === area) return perhaps(exchange, 0.4, part('see-you'));
  const canFollow = isPartner && !mind.whyClosed(area) && isWorthPromising(mind, area);
  return canFollow
    ? [part('second', { area })]
    : ifOwed(exchange, exchange.isWhisper ? part('noted') : part('safe-trip', { area }));
};

export const answerAlly: Answer<'ally'> = (exchange, { seat }) => {
  const { mind, speaker, isOwed } = exchange;
  const { me, view, beliefs, testimony } = mind;
  if (seat !== undefined && seat !== view.me.seat && !exchange.isDirect)
    return ifOwed(exchange, part('noted'));
  const isOnItsSide = isFriend(mind, speaker);
  if (!isOwed && !isOnItsSide) return null;
  if (!isOnItsSide) {
    if (mind.trust.faultOf(speaker)) return [part('decline'), part('because-caught')];
    const danger = beliefs.expect(speaker, ({ appetite, beats }) => appetite > 0 && beats[me.index] === true);
    if (danger > 0.5 && mind.stake(me) > 0) return [part('decline'), part('fear-you')];
    const isWilling =
      testimony.hasPromised(view.me.seat, speaker) ||
      mind.random.chance(testimony.claims.has(speaker) ? 0.85 : 0.6);
    if (!isWilling) return [part('decline'), part('alone-is-fine')];
  }
  const { area } = exchange.cues;
  const onPlace = area && mind.hasComingRound ? answerMeet(exchange, { kind: 'meet', area }) : null;
  if (onPlace) return onPlace;
  const needsPlace = mind.hasComingRound && !testimony.plansFor(mind.comingRound).promises.has(speaker);
  return [
    part('partners'),
    ...(needsPlace && !testimony.hasPromised(view.me.seat, speaker) ? [part('ask-place')] : []),
  ];
};

export const answerSpareMe: Answer<'spare-me'> = (exchange) => {
  const { mind, listeners, isOwed, cues } = exchange;
  const { me, view } = mind;
  const isCalled = cues.called === undefined || cues.called === me.id;
  // Prey speaks up now and then too, or an answer would give a predator away.
  const keenness = isPredator(me) && isCalled ? (view.phase.kind === 'round' ? 0.7 : 0.3) : 0.08;
  if (!isOwed && !mind.random.chance(keenness)) return null;
  const story = mind.animal(storyFor(mind, listeners));
  if (!isPredator(story)) return isOwed || canSpare(exchange) ? [part('harmless')] : null;
  if (view.phase.kind === 'round' && view.me.attacksLeft === 0) return [part('already-fed')];
  return [part(canSpare(exchange) ? 'spare-you' : 'no-promise')];
};

/** "Spare me, and I'll tell you what I saw." One with no mercy to sell pays with what it knows. */
export function answerBargain(exchange: Exchange): Reply {
  const { mind, speaker, isDirect } = exchange;
  if (isPredator(storyOf(exchange))) {
    const hasTold = mind.testimony.reports.some((said) => said.speaker === speaker);
    if (!canSpare(exchange)) return ifOwed(exchange, part('no-promise'));
    return perhaps(exchange, 0.7, part('spare-you'), ...(hasTold ? [] : [part('ask-your-peek')]));
  }
  if (!isDirect) return ifOwed(exchange, part('shameless-offer'));
  const peek = mind.view.me.peeks.find(
    ({ target, seen }) => target !== speaker && mind.others.includes(target) && isPrey(mind.animal(seen)),
  );
  return peek && mind.beliefs.expect(speaker, isPredator) > 0.4
    ? [part('deal-taken'), part('saw', { seat: peek.target, role: peek.seen })]
    : [part('will-do-my-part')];
}

export function answerPeace(exchange: Exchange): Reply {
  const { mind, listeners } = exchange;
  const own = mind.view.me.seat;
  // After its own attack, talk of peace is a reproach.
  if (mind.hasJustAttacked(own) && !exchange.cues.asks) return perhaps(exchange, 0.8, part('because-hungry'));
  if (exchange.isDirect) return agreeToTruce(exchange);
  if (exchange.cues.addressed) return ifOwed(exchange, part('peace'));
  const isOpenlyHungry = isPredator(mind.animal(storyFor(mind, listeners))) && !canSpare(exchange);
  return perhaps(exchange, 0.3, part(isOpenlyHungry ? 'no-promise' : 'peace'));
}

/** A truce between two is a promise. It puts right a wrong guess at its animal first. */
function agreeToTruce(exchange: Exchange): Reply {
  const { called } = exchange.cues;
  const story = storyOf(exchange);
  const denial = called !== undefined && called !== story.id ? [part('deny', { role: called })] : [];
  return [...denial, part(canSpare(exchange) ? 'truce' : 'no-promise')];
}

export function answerStayHere(exchange: Exchange): Reply {
  const { phase, me } = exchange.mind.view;
  return phase.kind === 'round' && me.area
    ? answerMeet(exchange, { kind: 'meet', area: me.area })
    : ifOwed(exchange, part('ask-place'));
}

/** It promises only what it expects to keep: when it can wait for a meal, or has another in sight. */
function canSpare({ mind, speaker }: Exchange): boolean {
  if (mind.testimony.hasPromised(mind.view.me.seat, speaker) || isPrey(mind.me)) return true;
  if (mind.trust.faultOf(speaker) || mind.skill.mercy === 0) return false;
  if (mind.view.phase.kind !== 'round') return true;
  const targets = weighTargets(mind);
  const theirs = targets.find(({ seat }) => seat === speaker)?.worth ?? 0;
  const next = Math.max(0, ...targets.filter(({ seat }) => seat !== speaker).map(({ worth }) => worth));
  return theirs - mind.skill.loyalty < next;
}

export const answerAttackThem: Answer<'attack-them'> = (exchange, { seat }) => {
  const { mind, speaker, listeners } = exchange;
  const { view } = mind;
  if (seat === view.me.seat) {
    const isFearsome = !isPrey(mind.animal(storyFor(mind, listeners)));
    return isFearsome
      ? [part('threatened')]
      : [part('not-me'), ...(mind.random.chance(0.5) ? [part('urge', { seat: speaker })] : [])];
  }
  const isHunter = isPredator(mind.animal(storyFor(mind, listeners)));
  if (view.phase.kind === 'meeting')
    return ifOwed(exchange, isHunter ? part('tempted', { seat }) : part('too-early'));
  if (!isHunter) return ifOwed(exchange, part('no-teeth', { seat }));
  if (view.me.attacksLeft === 0) return perhaps(exchange, 0.7, part('already-fed'));
  const worth = weighTargets(mind).find((target) => target.seat === seat)?.worth ?? 0;
  return perhaps(exchange, 0.7, part(worth > 0 ? 'tempted' : 'not-that-one', { seat }));
};
