import type { Seat } from '../../../model/state.ts';
import { openToAlliance, planMove, rendezvousFor } from '../../act/roam.ts';
import { regard } from '../../think/goals.ts';
import { isPredator, isPrey } from '../../think/habits.ts';
import { part, type Part } from '../../words/part.ts';
import { confidences } from '../meeting-talk.ts';
import { highest, mayName, opinionOf, tellAnimal } from '../opinions.ts';
import { aloud, isNew, whisperedTo } from '../remark.ts';
import { claimTo, isFriend, storyFor, toldTo } from '../story.ts';
import { ifOwed, livesForSpeaker, perhaps, type Answer, type Exchange } from './exchange.ts';
import { willRegroup } from './plans.ts';

export const answerAskRole: Answer<'ask-role'> = (exchange, { seat }) => {
  const { mind, speaker, listeners, isWhisper, isDirect, isOwed, cues } = exchange;
  if (seat !== undefined && seat !== mind.view.me.seat) return isOwed ? opinionOf(mind, seat) : null;
  if (isWhisper && isFriend(mind, speaker) && toldTo(mind, listeners) !== mind.me.id) {
    return [part('confide', { role: mind.me.id })];
  }
  const story = storyFor(mind, listeners);
  const hasTold = toldTo(mind, listeners) !== null;
  // "Are you the otter or the mallard?"
  const guess = cues.youAre && cues.otherRole === story && cues.role === cues.youAre ? story : cues.youAre;
  if (isDirect && guess !== undefined && (cues.addressed?.includes(mind.view.me.seat) ?? true)) {
    if (guess !== story)
      return [part('deny', { role: guess }), ...(hasTold ? [claimTo(mind, listeners, 'claim-asked')] : [])];
    if (hasTold || !isPredator(mind.animal(story)))
      return [part('yes'), claimTo(mind, listeners, 'claim-here')];
  }
  if (!isOwed && (hasTold || !mind.random.chance(0.2))) return null;
  if (!hasTold && keepsQuiet(exchange, isPredator(mind.animal(story)))) {
    const hasAskerTold = mind.testimony.claims.has(speaker);
    return ifOwed(
      exchange,
      part('dodge'),
      ...(!hasAskerTold && mind.random.chance(0.4) ? [part('you-first')] : []),
    );
  }
  const asksBack = isDirect && !hasTold && !mind.testimony.claims.has(speaker) && mind.random.chance(0.4);
  return [claimTo(mind, listeners, 'claim-asked'), ...(asksBack ? [part('you-first')] : [])];
};

/** It dodges at most once, and less often when the asker has told first. */
function keepsQuiet({ mind, speaker, isWhisper }: Exchange, isFearsome: boolean): boolean {
  const dodge = isWhisper ? whisperedTo(speaker, part('dodge')) : aloud(part('dodge'));
  const chance = (isFearsome ? 0.7 : 0.35) * (mind.testimony.claims.has(speaker) ? 0.5 : 1);
  return isNew(mind, dodge) && mind.random.chance(chance * (1 - mind.skill.candour));
}

export const answerAskWho: Answer<'ask-who'> = (exchange, { role }) => {
  const { mind, speaker, listeners, isWhisper, isDirect, cues } = exchange;
  const { me, testimony } = mind;
  const wanted = mind.animal(role);
  const claimed = testimony.claims.get(speaker)?.role;
  const isCalledByFriend = wanted === me && (isFriend(mind, speaker) || (me.allied && claimed === undefined));
  const story = storyFor(mind, listeners);
  if (
    isCalledByFriend &&
    (story !== role || !me.allied || cues.topic === 'ask-whisper') &&
    mind.view.phase.kind === 'meeting'
  ) {
    const secret = isFriend(mind, speaker) ? confidences(mind, speaker) : [];
    if (secret.length > 0) return { secret };
  }
  if (story === role) {
    const isKnown = toldTo(mind, listeners) === role;
    const isWilling =
      isKnown ||
      isCalledByFriend ||
      isWhisper ||
      (cues.addressed !== undefined && isDirect && isPrey(wanted)) ||
      mind.random.chance(isPredator(wanted) ? 0.15 : 0.5);
    const wantsWhisper = cues.topic === 'ask-whisper' && mind.view.phase.kind === 'meeting';
    if (wantsWhisper && (isWilling || 'role' in me.win))
      return { secret: [claimTo(mind, [speaker], 'claim-here')] };
    if (isWilling) return [claimTo(mind, listeners, 'claim-here')];
  }

  const seat = highest(
    mind.others.filter((other) => other !== speaker),
    (other) => mind.beliefs.chance(other, wanted),
  );
  const hint =
    seat !== null && wanted !== me && mind.beliefs.likeliest(seat) === wanted ? tellAnimal(mind, seat) : null;
  if (hint) return perhaps(exchange, hint.situation === 'saw' ? 0.8 : 0.1, hint);
  if (!exchange.isOwed) return null;
  // Between two in a round, "any lion here?" can only mean the other.
  const denies = story !== role && isDirect && mind.view.phase.kind === 'round' && cues.topic === undefined;
  if (denies) return [part('deny', { role })];
  // A call to the animal itself asks for no information.
  const isCall = cues.topic === 'ask-whisper' || cues.called === role;
  if (isCall) return [part(mind.random.pick(['lies-low', 'why-looking'] as const), { role })];
  return [part('who-unknown', { role })];
};

/** It asked for the speaker's peek first, has had it, and has not yet told its own. */
export function owesPeek({ mind, speaker }: Exchange): boolean {
  const hasTold = (seat: Seat): boolean => mind.testimony.reports.some((said) => said.speaker === seat);
  return !isNew(mind, aloud(part('you-go-first'))) && hasTold(speaker) && !hasTold(mind.view.me.seat);
}

export const answerAskPeek: Answer<'ask-peek'> = (exchange, { seat }) => {
  const { mind, speaker, isWhisper, isOwed } = exchange;
  const { peeks, peeksLeft, seat: own } = mind.view.me;
  const peek =
    peeks.find(({ target }) => target === seat) ?? peeks.find(({ target }) => target !== speaker) ?? peeks[0];
  if (seat !== undefined && seat !== own && peek?.target !== seat)
    return isOwed ? opinionOf(mind, seat) : null;
  if (!peek)
    return ifOwed(
      exchange,
      part(peeksLeft > 0 && mind.view.phase.kind === 'meeting' ? 'peek-not-yet' : 'peek-none'),
    );
  if (peek.target === speaker) return ifOwed(exchange, part('saw-you', { role: peek.seen }));

  const report = part('saw', { seat: peek.target, role: peek.seen });
  const seen = mind.animal(peek.seen);
  const hasTold = mind.testimony.reports.some(
    (said) => said.speaker === own && said.seat === peek.target && !said.whispered,
  );
  if (hasTold || owesPeek(exchange) || (isWhisper && isFriend(mind, speaker)))
    return ifOwed(exchange, report);
  // A predator keeps its meal to itself, and nobody gives a friend away.
  const isItsMeal = isPredator(mind.me) && mind.me.beats[seen.index] === true && isPrey(seen);
  const isSecret =
    isItsMeal || !mayName(mind, seen) || regard(mind.me, seen) > 0 || mind.trust.faultOf(speaker) !== null;
  return isSecret
    ? ifOwed(exchange, part('peek-secret'))
    : perhaps(exchange, isPrey(seen) ? 0.2 : 0.6, report);
};

export const answerAskWhere: Answer<'ask-where'> = (exchange, { seat }) => {
  const { mind, speaker, isWhisper, isDirect, isOwed } = exchange;
  const own = mind.view.me.seat;
  if (!mind.hasComingRound) return ifOwed(exchange, part('last-round'));
  if (seat !== undefined && seat !== own && !isDirect) return ifOwed(exchange, part('no-idea'));
  const { role, called } = exchange.cues;
  const isAboutAnimal =
    role !== undefined && role !== called && role !== mind.testimony.claims.get(speaker)?.role;
  if (isAboutAnimal && !isDirect)
    return ifOwed(exchange, part('lives-at', { role, area: mind.animal(role).home }));
  const promised = mind.testimony.plansFor(mind.comingRound).promises.get(own);
  const isGathering =
    mind.me.allied && (mind.view.phase.kind === 'meeting' || rendezvousFor(mind, mind.comingRound) !== null);
  if (!isDirect && willRegroup(mind)) return perhaps(exchange, 0.8, part('home-then-back'));
  if (!isOwed && !isFriend(mind, speaker) && !mind.random.chance(isGathering ? 0.5 : 0.1)) return null;

  const isTrusted = isFriend(mind, speaker) || mind.testimony.hasPromised(own, speaker);
  const tells =
    promised !== undefined ||
    isGathering ||
    isTrusted ||
    mind.random.chance(isWhisper || isDirect ? 0.6 : 0.5);
  return livesForSpeaker(exchange) || (tells && (promised || !mind.trust.faultOf(speaker)))
    ? [whereTo(exchange)]
    : ifOwed(exchange, part('where-secret'));
};

/** Where it means to go. If that is not what it said before, it says that the plan has changed. */
function whereTo({ mind }: Exchange): Part {
  const promised = mind.testimony.plansFor(mind.comingRound).promises.get(mind.view.me.seat);
  const needsCall =
    mind.me.allied && mind.view.phase.kind === 'meeting' && !promised && !rendezvousFor(mind, 1);
  if (needsCall) return part('call-alliance', { area: mind.random.pick(openToAlliance(mind)) });
  const area = planMove(mind);
  return part(promised && promised !== area && mind.me.allied ? 'plan-changed' : 'going', { area });
}
