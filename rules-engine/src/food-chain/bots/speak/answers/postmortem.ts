import { isPredator } from '../../think/habits.ts';
import { part, type Part } from '../../words/part.ts';
import { blameStories } from '../blame-talk.ts';
import { hasEaten, howItDied, killerOf } from '../graveyard-talk.ts';
import { aloud, isNew } from '../remark.ts';
import { nameKiller, nameWinner } from './advice.ts';
import { hasWon } from './banter.ts';
import { commiserate } from './commiserate.ts';
import {
  ifOwed,
  isAboutIt,
  isMeant,
  perhaps,
  roleOfSpeaker,
  spokenOf,
  type Exchange,
  type Reply,
} from './exchange.ts';
import { hasToldOn, hasWarned, ownClaims, ownUp, toItsKiller } from './history.ts';
import { reasonForAttack } from './motives.ts';
import { goalOf } from './rulebook.ts';
import { followUp } from './threads.ts';

// Going over deaths, faults and results, in the graveyard and in blame time.

export function ateSpeaker({ mind, speaker }: Exchange): boolean {
  return hasEaten(mind, speaker);
}

export function diedBySpeaker({ mind, speaker }: Exchange): boolean {
  return howItDied(mind)?.seat === speaker;
}

export function apologise({ mind, speaker }: Exchange): Reply {
  const apology = part(mind.view.results ? 'sorry-ate' : 'meets-victim', { seat: speaker });
  return [isNew(mind, aloud(apology)) ? apology : part('sorry-again')];
}

export function faceKiller(exchange: Exchange): Reply {
  const death = howItDied(exchange.mind);
  return death && perhaps(exchange, 0.6, toItsKiller(death));
}

/** It owns the worst that it did to the speaker, if it did anything. */
export function answerGrievance(exchange: Exchange): Reply {
  const { mind, speaker } = exchange;
  if (ateSpeaker(exchange)) return apologise(exchange);
  if (!isMeant(exchange)) return hasWarned(exchange) ? [part('told-you-so')] : commiserate(exchange);
  if (diedBySpeaker(exchange)) return faceKiller(exchange);
  if (exchange.cues.role !== undefined && ownUp(exchange)) return answerCharge(exchange);
  if (exchange.cues.area !== undefined) return [part('seemed-smart')];
  if (hasDodgedVenom(exchange) && isPredator(mind.me)) return [part('smelled-venom')];
  if (hasToldOn(mind, speaker)) return [part('had-to-tell')];
  if (mind.trust.faultOf(mind.view.me.seat)) return [part('guilty')];
  return ifOwed(exchange, part(mind.view.me.death && !hasWon(exchange) ? 'did-my-best' : 'not-my-fault'));
}

export function answerGloat(exchange: Exchange): Reply {
  const { mind } = exchange;
  if (!isAboutIt(exchange)) return ifOwed(exchange, part('had-it-coming'));
  if (hasWon(exchange)) return ifOwed(exchange, part('still-won'));
  return ifOwed(exchange, part(ateSpeaker(exchange) || isPredator(mind.me) ? 'deserved-it' : 'rub-it-in'));
}

export function answerThanks(exchange: Exchange): Reply {
  const { mind, speaker, lastThought } = exchange;
  if (lastThought === 'grave-welcome') return [part('settle-in')];
  if (diedBySpeaker(exchange)) return faceKiller(exchange);
  if (!isAboutIt(exchange)) return ifOwed(exchange, part('glad'));
  if (ateSpeaker(exchange)) return apologise(exchange);
  const hadDeal = mind.testimony.hasPromised(mind.view.me.seat, speaker);
  return ifOwed(exchange, part(hadDeal ? 'kept-my-word' : 'welcome'));
}

export function answerPraise(exchange: Exchange): Reply {
  if (!isAboutIt(exchange)) return ifOwed(exchange, part('praise-too'));
  return ifOwed(
    exchange,
    part(exchange.mind.view.me.death && !hasWon(exchange) ? 'no-use-now' : 'flattered'),
  );
}

export function answerBoast(exchange: Exchange): Reply {
  const { mind, speaker } = exchange;
  if (diedBySpeaker(exchange) && !hasWon(exchange)) return faceKiller(exchange);
  const won = mind.view.results?.[speaker - 1]?.won;
  return ifOwed(exchange, won ? part('congratulate', { seat: speaker }) : part('boast-in-vain'));
}

export function explainAfterwards(exchange: Exchange): Reply {
  return (
    reasonForAttack(exchange.mind, exchange.speaker) ??
    followUp({ ...exchange, cues: { asks: true } }) ??
    ifOwed(exchange, part('because-hunch'))
  );
}

export function tellOwnKiller(exchange: Exchange): Reply {
  const { mind, speaker } = exchange;
  if (ateSpeaker(exchange)) return [part('that-was-my-bite')];
  const killer = mind.view.results?.[speaker - 1]?.death?.by ?? killerOf(mind, speaker);
  if (killer === mind.view.me.seat) return [part('survived-backfire', { seat: speaker })];
  return killer
    ? perhaps(exchange, 0.5, part('killer-is', { seat: killer }))
    : ifOwed(exchange, part('own-killer-unknown'));
}

export function tellKiller(exchange: Exchange): Reply {
  const { mind } = exchange;
  const named = spokenOf(exchange);

  // In "did 5 get you?", a living 5 is no victim.
  const victim =
    named === undefined || mind.others.includes(named) || isOfItsKiller(exchange) ? mind.view.me.seat : named;
  const death = victim === mind.view.me.seat ? howItDied(mind) : null;
  if (!death) {
    const seat = mind.view.results?.[victim - 1]?.death?.by;
    return seat && seat !== mind.view.me.seat
      ? ifOwed(exchange, part('killer-is', { seat }))
      : nameKiller(exchange);
  }
  const bluff =
    exchange.cues.role && exchange.cues.role !== mind.me.id && ownClaims(mind).includes(exchange.cues.role)
      ? ownUp(exchange)
      : null;
  if (bluff) return ifOwed(exchange, ...bluff, death);
  if (isNew(mind, aloud(death))) return perhaps(exchange, 0.5, death);
  return ifOwed(
    exchange,
    death.situation === 'eaten' && death.seat ? part('killer-is', { seat: death.seat }) : death,
  );
}

export function tellWinner(exchange: Exchange): Reply {
  const { mind, cues } = exchange;
  if (!mind.view.results) return nameWinner(exchange);
  if (isAboutIt(exchange)) return ifOwed(exchange, part(hasWon(exchange) ? 'won' : 'i-lost'));
  const asked = mind.view.results.find(({ role, seat }) => role === cues.role || seat === spokenOf(exchange));
  if (asked?.seat === exchange.speaker)
    return ifOwed(exchange, asked.won ? part('congratulate', { seat: asked.seat }) : part('sympathy'));
  return asked
    ? ifOwed(exchange, part(asked.won ? 'they-won' : 'they-lost', { seat: asked.seat }))
    : nameBest(exchange);
}

export function nameBest(exchange: Exchange): Reply {
  const { mind } = exchange;
  const { results, me } = mind.view;
  if (!results) return nameWinner(exchange);
  const meals = (seat: number): number => results.filter(({ death }) => death?.by === seat).length;
  const [best] = results
    .filter(({ won, seat }) => won && seat !== me.seat)
    .sort((a, b) => meals(b.seat) - meals(a.seat));
  return ifOwed(exchange, best ? part('best-was', { seat: best.seat }) : part('no-idea'));
}

/** It gives the goal of whoever is asked about, which the results have shown. */
export function explainResult(exchange: Exchange): Reply {
  const { mind, cues, speaker } = exchange;
  const { results } = mind.view;
  const story = results && isAboutIt(exchange) ? blameStories(mind)[0] : undefined;
  if (story) return story.parts;
  const role = cues.role ?? results?.[(spokenOf(exchange) ?? speaker) - 1]?.role;
  return ifOwed(exchange, role === undefined ? part('dead-can-win') : goalOf(mind.animal(role)));
}

export function nameCulprit(exchange: Exchange): Reply {
  const seat = exchange.mind.view.me.death?.by;
  return ifOwed(exchange, seat ? part('fault-of', { seat }) : part('shared-fault'));
}

export function answerFooled(exchange: Exchange): Reply {
  if (!isAboutIt(exchange)) return ifOwed(exchange, part('acting'));
  const owned: Part[] = ownUp(exchange) ?? [part(exchange.mind.view.me.death ? 'fell-for-it' : 'never-lied')];
  return ifOwed(exchange, ...owned);
}

export function tellMood(exchange: Exchange): Reply {
  return ifOwed(exchange, part(hasWon(exchange) ? 'feels-great' : 'been-better'));
}

/** "So you lose too." Before the results, it goes by how its goal stands. */
export function confirmResult(exchange: Exchange): Reply {
  const { mind } = exchange;
  if (!isAboutIt(exchange)) return ifOwed(exchange, part('that-tracks'));
  if (mind.view.results) return ifOwed(exchange, part(hasWon(exchange) ? 'won' : 'know-i-lost'));
  const { win } = mind.me;
  const isLost =
    win.kind === 'survives' ||
    (win.kind === 'role-wins' && mind.chanceAmong(mind.others, mind.animal(win.role)) < 0.5);
  return ifOwed(exchange, part(isLost ? 'know-i-lost' : 'still-in-it'));
}

export function isOfItsKiller(exchange: Exchange): boolean {
  const seat = spokenOf(exchange);
  return seat !== undefined && seat === exchange.mind.view.me.death?.by;
}

/** "You said you wouldn't!" It owns up to a lie if it told one. */
export function answerCharge(exchange: Exchange): Reply {
  const { mind } = exchange;
  if (ateSpeaker(exchange)) return [part('guilty'), part('because-hungry')];
  const hasLied = ownUp(exchange) !== null || mind.trust.faultOf(mind.view.me.seat) !== null;
  return hasLied ? [part('guilty'), part('why-lied')] : [part('meant-it')];
}

/** The speaker would have been the death of it, and it lived. */
export function hasDodgedVenom(exchange: Exchange): boolean {
  return exchange.mind.animal(roleOfSpeaker(exchange)).venomous && !diedBySpeaker(exchange);
}
