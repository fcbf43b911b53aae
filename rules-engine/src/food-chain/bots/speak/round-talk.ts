import type { RoleId } from '../../model/ruleset.ts';
import type { Signal } from '../../model/signal.ts';
import type { Command } from '../../rules/commands.ts';
import { whyClosed } from '../../rules/movement.ts';
import type { Animal } from '../think/animals.ts';
import { isPredator, isPrey } from '../think/habits.ts';
import type { Mind } from '../think/mind.ts';
import { challenge, heardHere, ownStatements, speak, type Motive } from './speech.ts';

/** Talk of who is who comes first, while it can still turn a hunter. Plans for the next round come after. */
export function talkInRound(mind: Mind, cover: RoleId): Command | null {
  if (mind.neighbours.length === 0) return null;
  const motives =
    mind.looksLeft > 1
      ? [coverForWard, warnOff, offerItself, steerHunter, plead, pose]
      : [joinCall, callWard, challenge, replyInKind];
  return speak(mind, cover, motives);
}

/** How many of the animals that pass `test` it expects to be beside it. */
function nearby(mind: Mind, test: (animal: Animal) => boolean): number {
  return mind.neighbours.reduce((sum, seat) => sum + mind.beliefs.expect(seat, test), 0);
}

function threatTo(mind: Mind, animal: Animal): number {
  return nearby(mind, (hunter) => hunter.appetite > 0 && hunter.beats[animal.index] === true);
}

/** The predators that its goal needs alive. */
function wards(mind: Mind): Animal[] {
  if (mind.me.win.kind === 'survives') return [];
  return mind.animals.filter(
    (animal) => animal !== mind.me && animal.appetite > 0 && mind.stake(animal) > 0.15,
  );
}

function wardBeside(mind: Mind): Animal | undefined {
  return wards(mind).find((ward) => mind.chanceAmong(mind.neighbours, ward) > 0.35);
}

function hasSaid(mind: Mind, kind: Signal['kind']): boolean {
  return ownStatements(mind).some(({ signals: [signal] }) => signal?.kind === kind);
}

/** With a stronger hunter about, it passes its ward off as the venomous one. */
const coverForWard: Motive = (mind) => {
  const scarecrow = mind.animals.find((animal) => animal.venomous);
  const ward = wards(mind).find(
    (animal) => mind.chanceAmong(mind.neighbours, animal) > 0.35 && threatTo(mind, animal) > 0.2,
  );
  if (!scarecrow || !ward || hasSaid(mind, 'they-are')) return null;
  const { beliefs, neighbours } = mind;
  const seat = neighbours.reduce((best, other) =>
    beliefs.chance(other, ward) > beliefs.chance(best, ward) ? other : best,
  );
  return { signal: { kind: 'they-are', seat, role: scarecrow.id } };
};

/** A venomous animal owns up to a predator that it wants to go on killing. */
const warnOff: Motive = (mind) =>
  mind.me.venomous && wardBeside(mind) ? { signal: { kind: 'i-am', role: mind.me.id } } : null;

/** Prey that lives for a predator shows it where a safe meal is. */
const offerItself: Motive = (mind) =>
  isPrey(mind.me) && wardBeside(mind) ? { signal: { kind: 'i-am', role: mind.me.id } } : null;

/** It points a hunter at someone else: truly, unless it wants the hunter to bite the venomous one. */
const steerHunter: Motive = (mind) => {
  const { me, beliefs } = mind;
  if ((isPredator(me) && me.win.kind === 'survives') || hasSaid(mind, 'they-are')) return null;
  if (nearby(mind, isPredator) < 0.5) return null;
  for (const seat of mind.neighbours) {
    const animal = beliefs.likeliest(seat);
    if (beliefs.chance(seat, animal) < 0.6) continue;
    const bait = mind.animals.find((other) => isPrey(other) && other.home === animal.home && other !== me);
    if (animal.venomous)
      return { signal: { kind: 'they-are', seat, role: (wardBeside(mind) ? animal : (bait ?? animal)).id } };
    if (isPrey(animal) && !isPredator(me) && mind.stake(animal) <= 0)
      return { signal: { kind: 'they-are', seat, role: animal.id } };
  }
  return null;
};

/** In danger, it hides behind a fearsome cover if it has one, and otherwise begs. */
const plead: Motive = (mind, cover) => {
  const { me } = mind;
  if (me.win.kind !== 'survives' || isPredator(me) || ownStatements(mind).length > 0) return null;
  if (threatTo(mind, me) < 0.5) return null;
  return { signal: isPrey(mind.animal(cover)) ? { kind: 'spare-me' } : { kind: 'i-am', role: cover } };
};

/** The dangerous beg too, or only prey would. */
const pose: Motive = (mind, cover) => {
  if (isPrey(mind.me) || ownStatements(mind).length > 0) return null;
  if (!mind.random.chance(mind.me.venomous ? 0.9 : 0.4)) return null;
  const begs = isPrey(mind.animal(cover)) && mind.random.chance(0.4);
  return { signal: begs ? { kind: 'spare-me' } : { kind: 'i-am', role: cover } };
};

/** Spoken to, it does not stand mute. */
const replyInKind: Motive = (mind, cover) =>
  heardHere(mind).length > 0 && ownStatements(mind).length === 0
    ? { signal: { kind: 'i-am', role: cover } }
    : null;

/** It says yes to a friend's call for the next round, if it will be free to come. */
const joinCall: Motive = (mind) => {
  const { me, view } = mind;
  if (mind.roundsLeft === 1 || hasSaid(mind, 'meet')) return null;
  for (const {
    seat,
    signals: [signal],
  } of heardHere(mind)) {
    if (signal?.kind !== 'meet' || whyClosed(me, view.me.area, signal.area)) continue;
    if (mind.beliefs.expect(seat, (animal) => mind.stake(animal) >= 0.2) > 0.4) return { signal };
  }
  return null;
};

/** It tells its ward where to find it next: at the home of either, if both can go there. */
const callWard: Motive = (mind) => {
  const { me, view } = mind;
  if (mind.looksLeft === 0 || mind.roundsLeft === 1 || !isPrey(me) || hasSaid(mind, 'meet')) return null;
  const ward = wardBeside(mind);
  if (!ward) return null;
  const area = [ward.home, me.home].find((home) =>
    [ward, me].every((animal) => !whyClosed(animal, view.me.area, home)),
  );
  return area ? { signal: { kind: 'meet', area } } : null;
};
