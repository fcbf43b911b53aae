import type { Signal } from '../../model/signal.ts';
import { meantBy } from '../../model/statement.ts';
import { whyClosed } from '../../rules/movement.ts';
import { shieldChance } from '../act/strike.ts';
import type { Animal } from '../think/animals.ts';
import { isPredator, isPrey } from '../think/habits.ts';
import type { Mind } from '../think/mind.ts';
import { part } from '../words/part.ts';
import { challenge } from './challenge.ts';
import { highest, seenAs } from './opinions.ts';
import { aloud, firstNew, heardHere, ownStatements, spokenTo, type Motive, type Remark } from './remark.ts';
import { claimTo, isDisproved, mayOwnUp, storyFor, toldTo } from './story.ts';

/** It has said its share after so many lines that mean something, and then speaks only when spoken to. */
const MOST_LINES = 3;

/** Talk of who is who comes first, while it can still turn a hunter. Plans for the next round come after. */
export function talkInRound(mind: Mind): Remark | null {
  if (mind.view.company.length < 2) return null;
  if (ownStatements(mind).filter(({ signals }) => signals.length > 0).length >= MOST_LINES) return null;
  const motives =
    mind.looksLeft > 1
      ? [deflect, coverForWard, warnOff, offerItself, steerHunter, plead, pose]
      : [joinCall, callWard, challenge, claimBack];
  return firstNew(mind, motives);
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

function hasSaid(mind: Mind, ...kinds: Signal['kind'][]): boolean {
  return ownStatements(mind).some((statement) => meantBy(statement).some(({ kind }) => kinds.includes(kind)));
}

/** With a stronger hunter about, it passes its ward off as the venomous one. */
const coverForWard: Motive = (mind) => {
  const scarecrow = mind.animals.find((animal) => animal.venomous);
  const ward = wards(mind).find(
    (animal) => mind.chanceAmong(mind.neighbours, animal) > 0.35 && threatTo(mind, animal) > 0.2,
  );
  if (!scarecrow || !ward || scarecrow.id === mind.cover || hasSaid(mind, 'they-are', 'saw')) return null;
  const seat = highest(mind.neighbours, (other) => mind.beliefs.chance(other, ward));
  return seat === null ? null : lieAbout(mind, seat, scarecrow);
};

/** A lie about another player, unless the room has seen it disproved or has heard this bot say otherwise. */
function lieAbout(mind: Mind, seat: number, { id: role }: Animal): Remark | null {
  const saidOtherwise = mind.testimony.reports.some(
    (report) => report.speaker === mind.view.me.seat && (report.seat === seat) !== (report.role === role),
  );
  return saidOtherwise || isDisproved(mind, seat, role, mind.neighbours)
    ? null
    : aloud(part('know', { seat, role }));
}

/** A venomous animal owns up to a predator that it wants to go on killing. */
const warnOff: Motive = (mind) =>
  mind.me.venomous && wardBeside(mind) && mayOwnUp(mind, mind.neighbours)
    ? aloud(part('claim-warning', { role: mind.me.id }))
    : null;

/** Prey that lives for a predator shows it where a safe meal is. */
const offerItself: Motive = (mind) =>
  isPrey(mind.me) && wardBeside(mind) && mayOwnUp(mind, mind.neighbours)
    ? aloud(part('claim', { role: mind.me.id }))
    : null;

/** It points a hunter at someone else: truly, unless it wants the hunter to bite the venomous one. */
const steerHunter: Motive = (mind) => {
  const { me, beliefs } = mind;
  if ((isPredator(me) && me.win.kind === 'survives') || hasSaid(mind, 'they-are', 'saw')) return null;
  if (nearby(mind, isPredator) < 0.5) return null;
  for (const seat of mind.neighbours) {
    const animal = beliefs.likeliest(seat);
    if (beliefs.chance(seat, animal) < 0.6 || animal.id === mind.cover) continue;
    const truth = part(seenAs(mind, seat) === animal.id ? 'saw' : 'know', { seat, role: animal.id });
    if (animal.venomous) {
      const bait = mind.animals.find(
        (other) => isPrey(other) && other.home === animal.home && other !== me && other.id !== mind.cover,
      );
      return bait && !wardBeside(mind) ? lieAbout(mind, seat, bait) : aloud(truth);
    }
    const isSpared = mind.stake(animal) > 0 || mind.testimony.hasPromised(mind.view.me.seat, seat);
    if (isPrey(animal) && !isPredator(me) && !isSpared) return aloud(truth, part('urge', { seat }));
  }
  return null;
};

/** At the first hint of a hunter, a sly bot begs, and either bluffs or points out a likelier meal. */
const deflect: Motive = (mind) => {
  const { me, neighbours, beliefs, testimony, view } = mind;
  if (!mind.skill.isSly || me.win.kind !== 'survives' || hasSaid(mind, 'spare-me')) return null;
  if (threatTo(mind, me) < 0.15 || (me.allied && shieldChance(mind) > 0.5)) return null;
  const story = mind.animal(storyFor(mind, neighbours));
  if (story !== me && !isPrey(story) && toldTo(mind, neighbours) === null)
    return aloud(claimTo(mind, neighbours, 'claim'), part('plea'));
  const strangers = neighbours.filter((seat) => !testimony.hasPromised(view.me.seat, seat));
  const seat = neighbours.length > 1 ? highest(strangers, (other) => beliefs.expect(other, isPrey)) : null;
  return aloud(part('plea'), ...(seat === null ? [] : [part('urge', { seat })]));
};

/** In danger, it hides behind a fearsome cover if it has one, and otherwise begs. */
const plead: Motive = (mind) => {
  const { me, neighbours } = mind;
  const wantsToLive = me.win.kind === 'survives' || me.win.kind === 'role-wins';
  if (!wantsToLive || isPredator(me) || hasSaid(mind, 'i-am', 'spare-me')) return null;
  if (threatTo(mind, me) < 0.5 || (me.allied && shieldChance(mind) > 0.5)) return null;
  if (isPrey(mind.animal(storyFor(mind, neighbours)))) return aloud(part('plea'));
  return aloud(claimTo(mind, neighbours, 'claim'));
};

/** The dangerous beg too, or only prey would. */
const pose: Motive = (mind) => {
  if (isPrey(mind.me) || isPredator(mind.animal(mind.cover)) || hasSaid(mind, 'i-am', 'spare-me'))
    return null;
  if (!mind.random.chance(mind.me.venomous ? 0.9 : 0.4) || storyFor(mind, mind.neighbours) !== mind.cover)
    return null;
  const begs = isPrey(mind.animal(mind.cover)) && mind.random.chance(0.4);
  return aloud(begs ? part('plea') : claimTo(mind, mind.neighbours, 'claim'));
};

/** Once another has said what they are, it does too, if these players have not heard it yet. */
const claimBack: Motive = (mind) => {
  const hasHeardClaim = heardHere(mind).some(({ signals }) => signals.some(({ kind }) => kind === 'i-am'));
  if (!hasHeardClaim || toldTo(mind, mind.neighbours) !== null) return null;
  return storyFor(mind, mind.neighbours) === mind.cover
    ? aloud(claimTo(mind, mind.neighbours, 'claim'))
    : null;
};

/** It says yes to a friend's call for the next round, if it will be free to come. */
const joinCall: Motive = (mind) => {
  if (mind.roundsLeft === 1 || hasSaid(mind, 'meet', 'going')) return null;
  const { promises, called } = mind.testimony.plansFor(mind.comingRound);
  for (const [seat, area] of promises) {
    if (!called.has(area) || mind.whyClosed(area)) continue;
    if (mind.beliefs.expect(seat, (animal) => mind.stake(animal) >= 0.2) > 0.4)
      return spokenTo(seat, part('second', { area }));
  }
  return null;
};

/** It tells its ward where to find it next: at the home of either, if both can go there. */
const callWard: Motive = (mind) => {
  const { me, view } = mind;
  if (mind.looksLeft === 0 || mind.roundsLeft === 1 || !isPrey(me) || hasSaid(mind, 'meet', 'going'))
    return null;
  const ward = wardBeside(mind);
  if (!ward) return null;
  const area = [ward.home, me.home].find(
    (home) =>
      !mind.whyClosed(home) &&
      !whyClosed({ role: ward, rules: view.rules, area: view.me.area, abilities: {} }, home),
  );
  return area ? aloud(part('invite', { area })) : null;
};
