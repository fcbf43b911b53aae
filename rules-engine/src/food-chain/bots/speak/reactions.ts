import type { GameEvent } from '../../model/events.ts';
import type { Seat } from '../../model/state.ts';
import { isPredator } from '../think/habits.ts';
import type { Mind } from '../think/mind.ts';
import { promisesTested } from '../think/trust.ts';
import { part } from '../words/part.ts';
import { talkInBlameTime } from './blame-talk.ts';
import { greetTheDead } from './graveyard-talk.ts';
import { aloud, isNew, room, spokenTo, type Remark } from './remark.ts';
import { claimTo, isDisproved, storyFor, toldTo } from './story.ts';

type Attack = Extract<GameEvent, { type: 'attack' }>;

/** What a bot says when something happens. If nothing is owed, it speaks only when the event touches it. */
export function react(mind: Mind, event: GameEvent, isOwed: boolean): Remark | null {
  if (mind.view.results) return talkInBlameTime(mind, isOwed);
  if (mind.view.me.death) return greetTheDead(mind, event, isOwed);
  const remark = reactAlive(mind, event, isOwed);
  return remark && (isOwed || isNew(mind, remark)) ? remark : null;
}

function reactAlive(mind: Mind, event: GameEvent, isOwed: boolean): Remark | null {
  switch (event.type) {
    case 'attack':
      return reactToAttack(mind, event, isOwed);
    case 'arrived':
      return reactToCompany(mind, isOwed);
    case 'died':
      return isOwed ? aloud(part('died-elsewhere', { seat: event.seat })) : null;
    case 'phase':
      return isOwed ? aloud(part('greet')) : null;
    default:
      return null;
  }
}

function reactToAttack(mind: Mind, { attacker, target, outcome }: Attack, isOwed: boolean): Remark | null {
  const own = mind.view.me.seat;
  if (own === attacker) {
    if (!isOwed && !mind.random.chance(0.7)) return null;
    const said =
      outcome !== 'kill' && !isPredator(mind.me)
        ? part('worth-a-try')
        : part(outcome === 'kill' ? 'ate' : 'missed', { seat: target });
    const told = toldTo(mind, room(mind));
    const isCaught = told !== null && told !== storyFor(mind, room(mind));
    return isCaught && mind.random.chance(0.5)
      ? aloud(said, claimTo(mind, room(mind), 'claim'))
      : aloud(said);
  }
  if (own === target) {
    if (outcome === 'backfire') return aloud(part('survived-backfire', { seat: attacker }));
    const isOpenlyShelled =
      mind.view.me.abilities.shell?.withdrawn && storyFor(mind, room(mind)) === mind.me.id;
    return spokenTo(
      attacker,
      part(
        mind.testimony.hasPromised(attacker, own) ? 'betrayed' : isOpenlyShelled ? 'shell-held' : 'survived',
        { seat: attacker },
      ),
    );
  }
  const role = mind.testimony.openClaims.get(attacker);
  if (role && outcome !== 'backfire' && isDisproved(mind, attacker, role, room(mind)) && isOwed) {
    return spokenTo(attacker, part('blame-liar', { seat: attacker, role }));
  }
  const meal = mind.view.events.findLast((seen) => seen.type === 'unmasked');
  const dead = outcome === 'kill' ? target : attacker;
  if (outcome !== 'nothing' && meal?.target === dead && storyFor(mind, room(mind)) === mind.me.id)
    return aloud(part('scavenged'), part('they-were', { seat: dead, role: meal.role }));
  if (!isOwed || mind.hasJustAttacked(own)) return null;
  if (outcome === 'nothing' && mind.animals.some(({ shells }) => shells) && mind.random.chance(0.5))
    return aloud(part('maybe-shell', { seat: target }));
  if (outcome === 'backfire') return aloud(part('saw-backfire', { seat: target }));
  return aloud(part(outcome === 'kill' ? 'saw-kill' : 'saw-nothing', { seat: attacker }));
}

/** A round has opened, and it sees who came. */
function reactToCompany(mind: Mind, isOwed: boolean): Remark | null {
  const { view, rounds, testimony, neighbours } = mind;
  const { round } = view.phase;
  const tested = promisesTested(rounds, testimony, round).filter(([seat]) => seat !== view.me.seat);
  const wasAgreed = testimony.plansFor(round).promises.get(view.me.seat) === view.me.area;

  const [absent] = tested.find(([seat, kept]) => !kept && !neighbours.includes(seat)) ?? [];
  if (absent && wasAgreed) return aloud(part('no-show', { seat: absent }));
  const impostor = neighbours.find((seat) => isCaughtHere(mind, seat));
  const role = impostor && testimony.openClaims.get(impostor);
  if (impostor && role && (isOwed || mind.random.chance(0.5)))
    return spokenTo(impostor, part('caught-out', { seat: impostor, role }));
  const [stray] = tested.find(([seat, kept]) => !kept && neighbours.includes(seat)) ?? [];
  if (stray && (isOwed || mind.random.chance(0.5)))
    return spokenTo(stray, part('wrong-place', { seat: stray }));
  const hasStrayed = view.me.area !== mind.me.home && round > 1 && rounds.at(-2)?.area !== mind.me.home;
  if (hasStrayed && toldTo(mind, neighbours) === mind.me.id) return aloud(part('strayed'));
  if (!isOwed) return null;

  const faithful = tested.filter(([seat, kept]) => kept && !mind.trust.faultOf(seat)).map(([seat]) => seat);
  if (wasAgreed && faithful.length > 2) return aloud(part('all-came'));
  if (wasAgreed && faithful[0]) return aloud(part('kept-word', { seat: faithful[0] }));
  const starved = rounds.at(-2)?.starved[0];
  if (starved && mind.random.chance(0.7)) return aloud(part('starved-elsewhere', { seat: starved }));
  const [only] = neighbours;
  if (only && neighbours.length === 1) return aloud(part('just-us', { seat: only }));
  return aloud(part(neighbours.length > 3 ? 'crowded' : 'arrived', { count: view.company.length }));
}

/** Whether a player has claimed an animal that could never have come here. */
function isCaughtHere(mind: Mind, seat: Seat): boolean {
  const role = mind.testimony.openClaims.get(seat);
  const { area } = mind.view.me;
  return role !== undefined && area !== null && !mind.animal(role).range.includes(area);
}
