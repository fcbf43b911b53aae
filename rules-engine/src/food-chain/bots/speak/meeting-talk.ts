import type { Seat } from '../../model/state.ts';
import { hunterOfWard } from '../act/errands.ts';
import { openToAlliance, rendezvousFor } from '../act/roam.ts';
import { isPredator, isPrey } from '../think/habits.ts';
import type { Mind } from '../think/mind.ts';
import { part, type Part } from '../words/part.ts';
import { challenge } from './challenge.ts';
import {
  aloud,
  firstNew,
  isNew,
  ownStatements,
  room,
  whisperedTo,
  type Motive,
  type Remark,
} from './remark.ts';
import { claimTo, isFriend, mayOwnUp, toldTo } from './story.ts';

/** It has said its share after so many lines, and then speaks only for the alliance or when spoken to. */
const MOST_LINES = 3;

export function talkInMeeting(mind: Mind): Remark | null {
  if (mind.view.phase.peekOpensAt !== null) return null;
  const hasSaidEnough = ownStatements(mind).length >= MOST_LINES;
  return firstNew(
    mind,
    hasSaidEnough ? [callAlliance] : [callAlliance, layBait, confide, challenge, warn, introduce],
  );
}

/** What it has yet to tell a friend in private, the most useful first. */
export function confidences(mind: Mind, friend: Seat): Part[] {
  const { view, me } = mind;
  const area = me.allied ? rendezvousFor(mind, 1) : mind.testimony.plansFor(1).promises.get(friend);
  const isTheirPlan = area === mind.testimony.plansFor(1).promises.get(friend);
  const plan = me.allied ? (isTheirPlan ? 'your-plan' : 'invite') : 'going';
  return [
    ...(toldTo(mind, [friend]) === me.id ? [] : [part('confide', { role: me.id })]),
    ...(area && view.legal.move.includes(area) ? [part(plan, { area })] : []),
    ...view.me.peeks
      .filter(({ target }) => target !== friend)
      .map(({ target, seen }) => part('saw', { seat: target, role: seen })),
  ]
    .filter((news) => isNew(mind, whisperedTo(friend, news)))
    .slice(0, 2);
}

/** An ally joins the call that stands, or makes one. Unless it is asked, it leaves the first word to others for a while. */
export function callAlliance(mind: Mind, isAsked = false): Remark | null {
  if (!mind.me.allied) return null;
  const round = mind.comingRound;
  const area = rendezvousFor(mind, round);
  const promised = mind.testimony.plansFor(round).promises.get(mind.view.me.seat);
  if (area === null) {
    // A shielded round at home leaves it free to go out when the others are sent home.
    if (!promised && mind.skill.isSly && openToAlliance(mind).includes(mind.me.home))
      return aloud(part('call-alliance', { area: mind.me.home }));
    if (promised || (mind.looksLeft > 1 && !isAsked)) return null;
    return aloud(part('call-alliance', { area: mind.random.pick(openToAlliance(mind)) }));
  }
  return area === promised ? null : aloud(part(promised ? 'plan-changed' : 'second', { area }));
}

/**
 * Prey whose ward has a hunter to fear says who it is, and then where it will be. The hunter comes for the
 * meal, which is seldom there, and the ward knows where not to go.
 */
const layBait: Motive = (mind) => {
  const { me, view, testimony } = mind;
  const hunter = hunterOfWard(mind);
  if (!hunter || !mayOwnUp(mind, room(mind))) return null;
  if (!testimony.openClaims.has(view.me.seat)) return aloud(part('claim', { role: me.id }));
  const rendezvous = rendezvousFor(mind, 1);
  if (testimony.plansFor(1).promises.has(view.me.seat) || (rendezvous === null && mind.looksLeft > 0))
    return null;
  const areas = view.legal.move.filter((area) => area !== rendezvous && hunter.range.includes(area));
  return areas.length > 0 ? aloud(part('going', { area: mind.random.pick(areas) })) : null;
};

/** It makes itself known to a friend that it has found, or to the player that it backs. */
const confide: Motive = (mind) => {
  const { peeks, abilities } = mind.view.me;
  if (mind.looksLeft > 1) return null;
  const friend = [abilities.prediction, ...peeks.map(({ target }) => target)].find(
    (seat) => seat !== undefined && isFriend(mind, seat),
  );
  return friend === undefined ? null : whisperedTo(friend, ...confidences(mind, friend));
};

/** It names a player that it wants dead, and prey names any predator that it is not working for. */
const warn: Motive = (mind) => {
  const found = mind.view.me.peeks.find(({ seen }) => {
    const animal = mind.animal(seen);
    const threat = isPrey(mind.me) && isPredator(animal) && mind.stake(animal) <= 0;
    return animal !== mind.me && (threat || mind.stake(animal) < -0.1);
  });
  return found ? aloud(part('saw', { seat: found.target, role: found.seen })) : null;
};

/** Nobody volunteers that they are a predator. A sly ally keeps its name back too, to bluff in a round. */
const introduce: Motive = (mind) => {
  const { me, view, testimony, random } = mind;
  if (mind.skill.isSly && me.allied && !me.disguises) return null;
  if (testimony.openClaims.has(view.me.seat) || (!me.disguises && isPredator(mind.animal(mind.cover))))
    return null;
  return random.chance(me.disguises ? 0.9 : 0.3) ? aloud(claimTo(mind, room(mind), 'claim')) : null;
};
