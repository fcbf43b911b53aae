import { isPredator } from '../../think/habits.ts';
import { part } from '../../words/part.ts';
import { ownPick } from '../graveyard-talk.ts';
import { claimTo, toldTo } from '../story.ts';
import { nameWinner } from './advice.ts';
import { ownUp } from './history.ts';
import { ifOwed, isNamed, perhaps, spokenOf, storyOf, type Exchange, type Reply } from './exchange.ts';

// Talk with, and about, the animals that back a winner.

function hasClaimedToPick(exchange: Exchange): boolean {
  const { predicts, wagers } = storyOf(exchange);
  return (predicts || wagers === true) && toldTo(exchange.mind, exchange.listeners) !== null;
}

export function answerPitch(exchange: Exchange): Reply {
  return hasClaimedToPick(exchange) ? [part('why-back-you')] : ifOwed(exchange, part('sales-pitch'));
}

export function tellPick(exchange: Exchange): Reply {
  const { mind, cues, speaker, isDirect } = exchange;
  if (isDirect && mind.view.me.abilities.prediction === speaker && storyOf(exchange) === mind.me)
    return [part('picked-you')];
  if (hasClaimedToPick(exchange) && mind.testimony.claims.get(speaker)?.role !== storyOf(exchange).id)
    return [part('pick-secret')];
  const isAskedOfPicker = cues.role !== undefined && mind.testimony.claims.get(speaker)?.role !== cues.role;
  if (isAskedOfPicker && cues.role) return ifOwed(exchange, part('would-not-tell', { role: cues.role }));
  return mind.view.phase.kind === 'meeting' && mind.random.chance(0.4)
    ? perhaps(exchange, 0.15, part('pick-me'))
    : nameWinner(exchange);
}

/** A backer shares what it has peeked, so everyone wants to be its choice. */
export function court(exchange: Exchange): Reply {
  const { mind, listeners } = exchange;
  if (hasClaimedToPick(exchange)) return ifOwed(exchange, part('pick-secret'));
  if (mind.view.phase.kind !== 'meeting') return ifOwed(exchange, part('which-pick'));
  const hasTold = toldTo(mind, listeners) !== null;
  const story = storyOf(exchange);
  if (hasTold && (isPredator(story) || story.venomous))
    return perhaps(exchange, 0.6, claimTo(mind, listeners, 'claim-again'), part('pick-me'));
  return perhaps(exchange, 0.15, part('pick-me'));
}

function isThePick(exchange: Exchange): boolean {
  const { mind, cues, isDirect } = exchange;
  const passesFor = [mind.testimony.openClaims.get(mind.view.me.seat), mind.view.results ? mind.me.id : null];
  const isToIt = isDirect && (cues.seat === undefined || cues.audience === 'you');
  return isToIt || isNamed(exchange) || (cues.role !== undefined && passesFor.includes(cues.role));
}

export function answerPick(exchange: Exchange): Reply {
  const { seat, role } = exchange.cues;
  if (isThePick(exchange)) return [part('no-pressure')];
  return ifOwed(exchange, part((seat ?? role) === undefined ? 'which-pick' : 'bold-pick'));
}

export function answerPickAfterwards(exchange: Exchange): Reply {
  const { results, me } = exchange.mind.view;
  const isOpen = !results && exchange.mind.others.some((seat) => seat === spokenOf(exchange));
  if (!isThePick(exchange)) return ifOwed(exchange, part(isOpen ? 'then-hope' : 'picks-are-luck'));
  return results?.[me.seat - 1]?.won
    ? [part('picked-well')]
    : [part('sorry-pick'), ...(ownUp(exchange) ?? [])];
}

/** One who names its pick already knows it, and is asking why. */
export function tellOldPick(exchange: Exchange): Reply {
  const { mind, speaker } = exchange;
  const { prediction } = mind.view.me.abilities;
  if (prediction === speaker) return [part('had-picked-you')];
  if (prediction !== undefined && prediction === spokenOf(exchange)) return [part('seemed-smart')];
  return ownPick(mind) ?? ifOwed(exchange, part('had-no-pick'));
}
