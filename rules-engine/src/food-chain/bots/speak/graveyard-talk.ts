import type { GameEvent } from '../../model/events.ts';
import type { Seat } from '../../model/state.ts';
import { isPredator } from '../think/habits.ts';
import type { Mind } from '../think/mind.ts';
import { part, type Part } from '../words/part.ts';
import { tellAnimal } from './opinions.ts';
import { aloud, anyNew, firstNew, heardHere, room, spokenTo, type Motive, type Remark } from './remark.ts';
import { isFriend } from './story.ts';

// The dead talk from what they knew when they died, and from the death notices since.

export function howItDied(mind: Mind): Part | null {
  const { death, seat: own } = mind.view.me;
  if (!death) return null;
  if (death.by === null) return part('starved');
  const seat = death.by;
  const wasEaten = mind.rounds.some(({ attacks }) =>
    attacks.some(({ target, outcome }) => target === own && outcome === 'kill'),
  );
  if (wasEaten) return part(mind.testimony.hasPromised(seat, own) ? 'betrayed' : 'eaten', { seat });
  return part(isPredator(mind.me) ? 'bit-wrong' : 'gave-life', { seat });
}

/** A player has died. It may be this bot. */
export function greetTheDead(mind: Mind, event: GameEvent, isOwed: boolean): Remark | null {
  const seat = victimOf(event);
  const { seat: own, death } = mind.view.me;
  if (seat === null) return null;
  if (seat === own) return firstNew(mind, [tellDeath]);
  if (seat === death?.by) {
    const isBetrayer = howItDied(mind)?.situation === 'betrayed';
    return spokenTo(seat, part(isBetrayer ? 'betrayed' : 'killer-joins', { seat }));
  }
  if (hasEaten(mind, seat)) return spokenTo(seat, part('meets-victim', { seat }));
  if (!isOwed) return null;
  const isCurious = killerOf(mind, seat) === null && !heardHere(mind).some((said) => said.seat === seat);
  const welcome = death?.round === mind.view.phase.round ? 'grave-too' : 'grave-welcome';
  return spokenTo(seat, part(isCurious && mind.random.chance(0.35) ? 'ask-death' : welcome, { seat }));
}

export function victimOf(event: GameEvent): Seat | null {
  if (event.type === 'died') return event.seat;
  if (event.type !== 'attack' || event.outcome === 'nothing') return null;
  return event.outcome === 'kill' ? event.target : event.attacker;
}

/** Who killed a player, by attack or by being attacked, if this bot saw it. */
export function killerOf({ rounds }: Mind, victim: Seat): Seat | null {
  for (const { attacker, target, outcome } of rounds.flatMap(({ attacks }) => attacks)) {
    if (outcome === 'kill' && target === victim) return attacker;
    if (outcome === 'backfire' && attacker === victim) return target;
  }
  return null;
}

export function hasEaten({ rounds, view }: Mind, seat: Seat): boolean {
  return rounds.some(({ attacks }) =>
    attacks.some(
      ({ attacker, target, outcome }) => attacker === view.me.seat && target === seat && outcome === 'kill',
    ),
  );
}

export function fillGraveyardSilence(mind: Mind): Remark {
  return (
    firstNew(mind, mind.view.me.death?.round === mind.view.phase.round ? [tellDeath] : []) ??
    anyNew(mind, [
      tellRole,
      resentKiller,
      askFavourite,
      askRole,
      ownUpToLie,
      sharePeek,
      shareGuess,
      sharePick,
      hope,
      regret,
      wonder,
    ]) ??
    aloud(part('grave-idle'))
  );
}

const tellDeath: Motive = (mind) => {
  const death = howItDied(mind);
  return death && aloud(death);
};

const resentKiller: Motive = (mind) => {
  const { situation, seat } = howItDied(mind) ?? {};
  return situation === 'eaten' && seat && mind.others.includes(seat)
    ? aloud(part('killer-lives', { seat }))
    : null;
};

const askFavourite: Motive = (mind) =>
  heardHere(mind).some(({ cues }) => cues?.topic === 'ask-winner') || mind.random.chance(0.8)
    ? null
    : aloud(part('ask-favourite'));

export function ownPick({ view }: Mind): Part[] | null {
  const { prediction, wager } = view.me.abilities;
  if (wager) return [part('wagered-on', { seat: wager[0] }), part('wagered-against', { seat: wager[1] })];
  return prediction === undefined ? null : [part('had-picked', { seat: prediction })];
}

const sharePick: Motive = (mind) => {
  const pick = ownPick(mind);
  return pick && aloud(...pick);
};

const tellRole: Motive = ({ me }) => aloud(part('was', { role: me.id }));

/** It asks only those who came after it. The others will have been asked. */
const askRole: Motive = (mind) => {
  const deaths = mind.view.events.map(victimOf);
  const newcomers = room(mind).filter((seat) => deaths.indexOf(seat) > deaths.indexOf(mind.view.me.seat));
  const hasBeenHeardOf = (seat: Seat): boolean =>
    heardHere(mind).some((said) =>
      said.signals.some((signal) =>
        signal.kind === 'i-am' ? said.seat === seat : signal.kind === 'ask-role' && signal.seat === seat,
      ),
    );
  const seat = mind.random
    .shuffle(newcomers)
    .find((other) => !hasBeenHeardOf(other) && !isFriend(mind, other));
  return seat === undefined ? null : spokenTo(seat, part('ask-was', { seat }));
};

const ownUpToLie: Motive = ({ testimony, view, me }) => {
  const role = testimony.openClaims.get(view.me.seat);
  return role && role !== me.id ? aloud(part('had-lied', { role })) : null;
};

const sharePeek: Motive = ({ view, others }) => {
  const peek = view.me.peeks.find(({ target }) => others.includes(target));
  return peek ? aloud(part('saw', { seat: peek.target, role: peek.seen })) : null;
};

const shareGuess: Motive = (mind) => {
  const known = mind.random.shuffle(mind.others).map((seat) => tellAnimal(mind, seat, true));
  const guess = known.find((each) => each?.situation === 'know' || each?.situation === 'guess');
  return guess ? aloud(guess) : null;
};

const hope: Motive = (mind) => {
  const { win } = mind.me;
  const short = win.kind === 'deaths' ? win.count - deadCount(mind) : 0;
  if (short > 0) return aloud(part('needs-deaths', { count: short }));
  if (!('role' in win) || mind.chanceAmong(mind.others, mind.animal(win.role)) < 0.4) return null;
  return aloud(part(win.kind === 'role-wins' ? 'roots-for' : 'roots-against', { role: win.role }));
};

const regret: Motive = (mind) => {
  const area = mind.rounds.findLast((round) => round.area)?.area;
  return area && howItDied(mind)?.situation !== 'gave-life' ? aloud(part('regret', { area })) : null;
};

const wonder: Motive = ({ others, random }) =>
  others.length > 0 && random.chance(0.4) ? aloud(part('still-alive', { seat: random.pick(others) })) : null;

export function deadCount({ view }: Mind): number {
  return view.players.filter(({ alive }) => !alive).length;
}
