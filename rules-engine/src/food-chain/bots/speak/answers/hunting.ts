import { isPredator, isPrey } from '../../think/habits.ts';
import { part, type Part } from '../../words/part.ts';
import { tellAnimal } from '../opinions.ts';
import { claimTo, toldTo } from '../story.ts';
import { nameTarget } from './advice.ts';
import {
  ifOwed,
  isAboutIt,
  isKnownHunter,
  isSpokenOf,
  livesForSpeaker,
  perhaps,
  storyOf,
  type Exchange,
  type Reply,
} from './exchange.ts';
import { hasBitten } from './history.ts';
import { reasonForAttack } from './motives.ts';
import { seemsShielded } from './plans.ts';
import { answerAskWho } from './questions.ts';
import { explainNothing } from './recollections.ts';

// Answers to threats, dares and talk of hunger. A bot gives them as the animal that it passes for would.

export function fearsSpeaker({ mind, speaker }: Exchange): boolean {
  return mind.view.phase.kind === 'round' && mind.beliefs.expect(speaker, isPredator) > 0.5;
}

/** It shows that it lives for the speaker only where it passes for nothing else. */
function isDevoted(exchange: Exchange): boolean {
  return storyOf(exchange) === exchange.mind.me && livesForSpeaker(exchange);
}

export function answerThreat(exchange: Exchange): Reply {
  const { mind, listeners, isOwed, isDirect } = exchange;
  const story = storyOf(exchange);
  if (!isDirect && !isOwed) return null;
  if (isDevoted(exchange)) return [part('go-ahead')];
  if (story.venomous) return [claimTo(mind, listeners, 'claim')];
  if (!isDirect) return [part('cowed')];
  return [part(isPrey(story) ? 'plea' : 'threatened')];
}

/** "Tell me, or I bite." Prey gives up the best that it has, or else begs. */
export function answerUltimatum(exchange: Exchange): Reply {
  const { mind, speaker, listeners, isOwed } = exchange;
  if (!isOwed) return null;
  if (!isPrey(storyOf(exchange))) return answerThreat(exchange);
  const { role } = exchange.cues;
  if (role && isPredator(mind.animal(role)) && role !== mind.testimony.claims.get(speaker)?.role)
    return answerAskWho(exchange, { kind: 'ask-who', role });
  if (toldTo(mind, listeners) === null) return [part('giving-in'), claimTo(mind, listeners, 'claim-asked')];
  const lead = mind.others
    .filter((seat) => seat !== speaker && isPrey(mind.beliefs.likeliest(seat)))
    .map((seat) => tellAnimal(mind, seat))
    .find((told) => told !== null);
  return lead ? [part('can-be-useful'), lead] : [part('nothing-to-give'), part('plea')];
}

/** "Don't bite him." */
export function answerRestraint(exchange: Exchange): Reply {
  if (isSpokenOf(exchange)) return ifOwed(exchange, part('thanks-for-cover'));
  return ifOwed(exchange, part(isPredator(storyOf(exchange)) ? 'will-weigh-it' : 'not-my-decision'));
}

/** "Go on, somebody bite." */
export function answerGoad(exchange: Exchange): Reply {
  const { mind, isDirect } = exchange;
  if (mind.view.phase.kind !== 'round') return ifOwed(exchange, part('not-started'));
  if (!isDirect) return ifOwed(exchange, part('first-move-tells'));
  if (!isPredator(storyOf(exchange))) return ifOwed(exchange, part('grazer'));
  return ifOwed(exchange, part(mind.view.me.attacksLeft === 0 ? 'already-fed' : 'in-my-own-time'));
}

export function answerTaunt(exchange: Exchange): Reply {
  return ifOwed(exchange, part(isKnownHunter(exchange) ? 'do-not-tempt' : 'too-bold'));
}

/** Only one that passes for a hunter can take up the offer of a meal. */
export function answerSelfOffer(exchange: Exchange): Reply {
  return isPredator(storyOf(exchange))
    ? perhaps(exchange, 0.7, part('loyal-meal'))
    : ifOwed(exchange, part('too-bold'));
}

export function answerCallForMeal(exchange: Exchange): Reply {
  return isDevoted(exchange)
    ? perhaps(exchange, 0.7, part('go-ahead'))
    : ifOwed(exchange, part('no-volunteers'));
}

/** A hunter is choosing aloud, so everyone has a reason why it should be somebody else. */
export function answerDilemma(exchange: Exchange): Reply {
  const { mind, listeners } = exchange;
  const story = storyOf(exchange);
  if (story.venomous) return perhaps(exchange, 0.8, claimTo(mind, listeners, 'claim'));
  return isPrey(story) ? nameTarget(exchange) : ifOwed(exchange, part('threatened'));
}

export function answerHunger(exchange: Exchange): Reply {
  if (isDevoted(exchange)) return ifOwed(exchange, part('go-ahead'));
  if (seemsShielded(exchange)) return ifOwed(exchange, part('no-dinner-here'));
  return ifOwed(exchange, part(fearsSpeaker(exchange) ? 'uneasy-with-you' : 'you-hungry'));
}

export function tellHunger(exchange: Exchange): Reply {
  const { phase, me } = exchange.mind.view;
  if (!isPredator(storyOf(exchange))) return ifOwed(exchange, part('grazer'));
  return ifOwed(exchange, part(phase.kind === 'round' && me.ate ? 'already-fed' : 'peckish'));
}

/** "You're going to starve", or the lion is. */
export function answerStarving(exchange: Exchange): Reply {
  const { mind, cues } = exchange;
  if (isAboutIt(exchange)) {
    if (!isPredator(storyOf(exchange))) return ifOwed(exchange, part('grazer'));
    return ifOwed(exchange, part(mind.view.me.ate ? 'always-fed' : 'will-manage'));
  }
  const isItsWard =
    cues.role !== undefined && storyOf(exchange) === mind.me && mind.stake(mind.animal(cues.role)) > 0.5;
  return ifOwed(exchange, part(isItsWard ? 'hope-not' : 'fingers-crossed'));
}

export function answerFlattery(exchange: Exchange): Reply {
  return ifOwed(exchange, part(isKnownHunter(exchange) ? 'flattery-works' : 'flattery'));
}

/** "That was tasty." It knows if the bite that it saw was no meal. */
export function answerMeal(exchange: Exchange): Reply {
  const attack = exchange.mind.rounds
    .at(-1)
    ?.attacks.findLast(({ attacker }) => attacker === exchange.speaker);
  if (!attack && exchange.isDirect) return answerThreat(exchange);
  if (attack?.outcome === 'nothing')
    return ifOwed(
      exchange,
      part(attack.target === exchange.mind.view.me.seat ? 'you-bit-me' : 'ate-nothing'),
    );
  return ifOwed(exchange, part(isDevoted(exchange) ? 'eat-well' : 'glad-not-me'));
}

export function answerFailedBite(exchange: Exchange): Reply {
  const { mind, speaker } = exchange;
  return hasBitten(mind, speaker, mind.view.me.seat) ? [part('not-so-easy')] : explainNothing(exchange);
}

/** "Did you just bite me?" */
export function answerSurvivor(exchange: Exchange): Reply {
  const reason: Part[] | null = reasonForAttack(exchange.mind, exchange.speaker);
  return reason ?? ifOwed(exchange, part('lucky-you'));
}
