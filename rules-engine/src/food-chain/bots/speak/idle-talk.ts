import type { Signal } from '../../model/signal.ts';
import type { Seat } from '../../model/state.ts';
import { rendezvousFor } from '../act/roam.ts';
import { isPredator, isPrey } from '../think/habits.ts';
import type { Mind } from '../think/mind.ts';
import { part } from '../words/part.ts';
import { talkInBlameTime } from './blame-talk.ts';
import { deadCount, fillGraveyardSilence } from './graveyard-talk.ts';
import { chiefSuspect, expose, highest, mayName, tellAnimal } from './opinions.ts';
import { aloud, anyNew, firstNew, heardHere, room, spokenTo, type Motive, type Remark } from './remark.ts';
import { storyFor } from './story.ts';

/** What a bot says when its room has been quiet for a while. It would rather ask than muse. */
export function fillSilence(mind: Mind): Remark | null {
  if (mind.view.results) return talkInBlameTime(mind, true);
  if (mind.view.me.death) return fillGraveyardSilence(mind);
  // It does not go down a list of questions with somebody who has stopped answering.
  const heard = heardHere(mind);
  const lastOfOthers = heard.findLastIndex(({ seat }) => seat !== mind.view.me.seat);
  const isWaitingForAnswer = heard
    .slice(Math.max(0, lastOfOthers))
    .some(
      ({ signals, cues }) =>
        signals.some(({ kind }) => kind.startsWith('ask-')) || cues?.topic === 'ask-news',
    );
  const questions = isWaitingForAnswer
    ? []
    : [askRole, askRole, askPeek, askWhere, askPast, offer, askSuspect];
  return (
    firstNew(mind, [shareRoundPeek, regroup]) ??
    anyNew(mind, [
      ...questions,
      shareKnowledge,
      tellOldKill,
      wonderIfAlive,
      suspect,
      warnOfPlace,
      countDown,
    ]) ??
    aloud(part('idle'))
  );
}

/** It has just used a peek in this round, and has not hidden what it is. */
const shareRoundPeek: Motive = (mind) => {
  const { me, phase } = mind.view;
  const peek = phase.kind === 'round' ? me.peeks.find(({ round }) => round === phase.round) : undefined;
  if (!peek || storyFor(mind, room(mind)) !== me.role) return null;
  return aloud(part('just-peeked'), part('saw', { seat: peek.target, role: peek.seen }));
};

/** An ally that must go home says that the agreement holds again the round after. */
const regroup: Motive = (mind) => {
  const { me, view } = mind;
  const isGathered =
    me.allied && view.phase.kind === 'round' && view.me.area === rendezvousFor(mind, view.phase.round + 2);
  return isGathered && mind.roundsLeft > 2 && view.me.area !== me.home && room(mind).length > 2
    ? aloud(part('regroup'))
    : null;
};

/** The player here who has said least, of those that it has not heard asked this. */
function quietest(mind: Mind, kind: Signal['kind'], heard = mind.heard): Seat | null {
  const wasAsked = (seat: Seat): boolean =>
    heard.some(({ signals }) =>
      signals.some((signal) => signal.kind === kind && 'seat' in signal && signal.seat === seat),
    );
  const unasked = mind.random.shuffle(room(mind)).filter((seat) => !wasAsked(seat));
  return highest(unasked, (seat) => -mind.heard.filter((said) => said.seat === seat).length);
}

const askRole: Motive = (mind) => {
  const seat = quietest(mind, 'ask-role');
  return seat === null || mind.testimony.claims.has(seat) ? null : spokenTo(seat, part('ask-role', { seat }));
};

const askPeek: Motive = (mind) => {
  const seat = quietest(mind, 'ask-peek');
  const hasTold = mind.testimony.reports.some(({ speaker, kind }) => speaker === seat && kind === 'saw');
  if (seat === null || hasTold || mind.view.phase.peekOpensAt !== null || mind.rounds.length > 1) return null;
  return spokenTo(seat, part('ask-peek', { seat }));
};

const askWhere: Motive = (mind) => {
  const seat = quietest(mind, 'ask-where', heardHere(mind));
  if (seat === null || !mind.hasComingRound || mind.looksLeft > 2) return null;
  return mind.testimony.plansFor(mind.comingRound).promises.has(seat)
    ? null
    : spokenTo(seat, part('ask-where', { seat }));
};

/** It asks somebody who spent the last round elsewhere. */
const askPast: Motive = (mind) => {
  const last = mind.view.phase.kind === 'round' ? mind.rounds.at(-2) : undefined;
  const seat = last && mind.random.shuffle(room(mind)).find((other) => !last.company.includes(other));
  const wasAsked = heardHere(mind).some(({ cues }) => cues?.topic === 'ask-news');
  return seat === undefined || wasAsked ? null : spokenTo(seat, part('ask-news', { seat }));
};

/** A kill that it saw in the last round, and that nobody here did. */
const tellOldKill: Motive = (mind) => {
  const last = mind.view.phase.kind === 'round' ? mind.rounds.at(-2) : undefined;
  if (!last?.area || room(mind).some((seat) => last.company.includes(seat))) return null;
  const kill = last.attacks.find(
    ({ outcome, attacker }) => outcome === 'kill' && attacker !== mind.view.me.seat,
  );
  const isFoe = kill && mayName(mind, mind.beliefs.likeliest(kill.attacker));
  return isFoe ? aloud(part('saw-meal', { seat: kill.attacker, area: last.area })) : null;
};

const wonderIfAlive: Motive = (mind) => {
  const hunter = mind.random
    .shuffle(mind.animals)
    .find((animal) => isPredator(animal) && animal !== mind.me && animal.id !== mind.cover);
  const wasAsked = mind.heard.some(({ cues }) => cues?.topic === 'ask-alive');
  const isInDoubt = hunter && Math.abs(mind.chanceAmong(mind.others, hunter) - 0.5) < 0.3;
  return isInDoubt && deadCount(mind) > 2 && !wasAsked && mind.random.chance(0.4)
    ? aloud(part('ask-alive', { role: hunter.id }))
    : null;
};

const offer: Motive = (mind) => {
  const seat = quietest(mind, 'ally');
  if (seat === null || !mind.hasComingRound || !isPrey(mind.me) || mind.trust.faultOf(seat)) return null;
  return mind.beliefs.expect(seat, isPredator) < 0.3 ? spokenTo(seat, part('offer', { seat })) : null;
};

const askSuspect: Motive = (mind) =>
  room(mind).length > 1 &&
  !mind.rounds.at(-1)?.attacks.length &&
  !heardHere(mind).some(({ cues }) => cues?.topic === 'ask-suspect')
    ? aloud(part('ask-suspect'))
    : null;

/** What it knows of a living predator, if somebody here has not heard it. */
const shareKnowledge: Motive = (mind) => {
  const isOldNews = (seat: Seat): boolean =>
    room(mind).every((listener) =>
      mind.heard.some(
        ({ signals, to }) =>
          to.includes(listener) &&
          signals.some((signal) => 'role' in signal && 'seat' in signal && signal.seat === seat),
      ),
    );
  const news = mind.others
    .filter((seat) => isPredator(mind.beliefs.likeliest(seat)) && !isOldNews(seat))
    .filter((seat) => room(mind).some((listener) => listener !== seat))
    .map((seat) => tellAnimal(mind, seat))
    .find((known) => known && known.situation !== 'they-claimed');
  return news ? aloud(news) : null;
};

const suspect: Motive = (mind) => {
  const seat = chiefSuspect(mind, room(mind));
  const doubters = mind.testimony.opinions.filter((opinion) => opinion.seat === seat && !opinion.trusts);
  if (seat === null || mind.hasJustAttacked(seat) || doubters.length > 0) return null;
  return aloud(...(expose(mind, seat) ?? [part('uneasy', { seat })]));
};

/** A predator that it has seen away from home must go back there next. */
const warnOfPlace: Motive = (mind) => {
  const { view, beliefs } = mind;
  if (!mind.hasComingRound || isPredator(mind.me) || mind.neighbours.length < 2) return null;
  const hunter = mind.neighbours
    .map((seat) => ({ seat, animal: beliefs.likeliest(seat) }))
    .find(
      ({ seat, animal }) =>
        isPredator(animal) && animal.home !== view.me.area && beliefs.chance(seat, animal) > 0.6,
    );
  return hunter && mind.stake(hunter.animal) <= 0 ? aloud(part('avoid', { area: hunter.animal.home })) : null;
};

const countDown: Motive = (mind) => {
  if (!mind.hasComingRound) return aloud(part('hold-on'));
  return deadCount(mind) > 1 && mind.random.chance(0.3)
    ? aloud(part('body-count', { count: deadCount(mind) }))
    : null;
};
