import { required } from '../../../core/index.ts';
import { AREAS, type Area } from '../../model/ruleset.ts';
import type { Seat } from '../../model/state.ts';
import { hungerAfterRound } from '../../rules/hunger.ts';
import { hunterOfWard } from '../act/errands.ts';
import type { Animal } from '../think/animals.ts';
import { mealOf } from '../think/memory.ts';
import type { Mind } from '../think/mind.ts';
import { findDeal } from '../think/role-set.ts';
import { routinesFor, type Outlook } from './routines.ts';
import type { Figure, Guess } from './sketch.ts';

/** The chance that a player goes where it said, or where its alliance agreed. */
const KEEPS = { promise: 0.85, bait: 0.4, firstRendezvous: 0.97, laterRendezvous: 0.6 };
/** The chance that a hunter out of sight made one of the kills that were announced. */
const ATE_UNSEEN = 0.65;
/** The chance that an animal out of sight was at home. Most go out in the odd rounds, and are sent back in the even. */
const WAS_HOME = { odd: 0.35, even: 0.75 };
/** Swaps tried between one guess at the deal and the next, for each seat. */
const SWAPS = 4;
/** So many guesses are thrown away, as the first deal merely fits the facts. */
const WARM_UP = 5;

/** Ways that things may stand, drawn by what the bot believes. */
export function drawGuesses(mind: Mind, outlook: Outlook, count: number): Guess[] {
  const { view, random, comingRound } = mind;
  const routines = Array.from({ length: view.rules.rounds - comingRound + 1 }, (_, step) =>
    routinesFor(mind, comingRound + step, step === 0 ? outlook : { promises: new Map(), rendezvous: null }),
  );
  const wishOf = (seat: Seat, role: Animal, step: number): Area => {
    const aim = step === 0 ? aimOf(mind, outlook, seat, role) : null;
    if (aim) return aim;
    let left = random.next();
    return AREAS.find((_, place) => (left -= routines[step]?.[role.index]?.[place] ?? 0) < 0) ?? role.home;
  };

  const deal = firstDeal(mind);
  for (let warming = 0; warming < WARM_UP; warming++) reshuffle(mind, deal);
  return Array.from({ length: count }, () => {
    reshuffle(mind, deal);
    const figures = view.players.map(({ seat, alive }): Figure => {
      const role = required(deal[seat - 1], 'animal');
      const isMe = seat === view.me.seat;
      const { area, hunger, ate, mayAttack, abilities } = isMe ? ownState(mind) : stateOf(mind, seat, role);
      const wishes = alive ? routines.map((_, step) => wishOf(seat, role, step)) : [];
      const dice = alive && role.appetite > 0 ? [random.next(), ...wishes.map(() => random.next())] : [];
      const bluffs = role.win.kind === 'survives' && (isMe || role.disguises);
      return { seat, role, abilities, alive, area, hunger, ate, mayAttack, bluffs, wishes, dice };
    });
    const hunters = figures.filter(({ dice }) => dice.length > 0).map(({ seat }) => seat - 1);
    return { figures, hunters: random.shuffle(hunters) };
  });
}

/** Where a player spends the coming round because of what was said, if it does. */
function aimOf(mind: Mind, { promises, rendezvous }: Outlook, seat: Seat, role: Animal): Area | null {
  const { random, comingRound } = mind;
  if (role.allied && rendezvous)
    return random.chance(comingRound > 1 ? KEEPS.laterRendezvous : KEEPS.firstRendezvous) ? rendezvous : null;
  const promise = promises.get(seat);
  if (!promise || !role.range.includes(promise)) return null;
  return random.chance(comingRound === 1 && hunterOfWard(mind, role) ? KEEPS.bait : KEEPS.promise)
    ? promise
    : null;
}

type State = Pick<Figure, 'area' | 'hunger' | 'ate' | 'mayAttack' | 'abilities'>;

function ownState({ view: { me } }: Mind): State {
  return {
    area: me.area,
    hunger: me.hunger,
    ate: me.ate,
    mayAttack: me.attacksLeft > 0,
    abilities: me.abilities,
  };
}

function stateOf(mind: Mind, seat: Seat, role: Animal): State {
  const { rounds, view, random } = mind;
  let hunger = 0;
  let ate = false;
  for (const round of role.starvesAfter === null ? [] : rounds) {
    const meal = mealOf(round, seat, role.diet);
    const hasEaten = meal === 'ate' || (meal === 'unknown' && random.chance(ATE_UNSEEN));
    if (!round.ended) ate = hasEaten;
    else
      hunger = Math.min(
        hungerAfterRound(hunger, hasEaten, view.rules.hungerRule),
        (role.starvesAfter ?? 1) - 1,
      );
  }
  // Whom the others have named is not known, and in a random deal any seat will do.
  const [one, other] = [(seat % view.players.length) + 1, ((seat + 1) % view.players.length) + 1];
  const abilities = role.predicts || role.wagers ? { prediction: one, wager: [one, other] as const } : {};
  return {
    area: areaOf(mind, seat, role),
    hunger,
    ate,
    mayAttack: !ate && !mind.hasJustAttacked(seat),
    abilities,
  };
}

/** Where it spent the latest round. One that it knows was away from home in the round before is at home. */
function areaOf({ rounds, random }: Mind, seat: Seat, { home, range }: Animal): Area | null {
  const [before, last] = [rounds.at(-2), rounds.at(-1)];
  if (!last) return null;
  if (last.company.includes(seat)) return last.area;
  const wasAway = before && before.company.includes(seat) !== (before.area === home);
  const isHome =
    last.area !== home && (wasAway || random.chance(WAS_HOME[rounds.length % 2 ? 'odd' : 'even']));
  const away = isHome ? [] : range.filter((area) => area !== home && area !== last.area);
  return away.length > 0 ? random.pick(away) : home;
}

function firstDeal({ possible, animals }: Mind): Animal[] {
  const holders = findDeal(possible);
  return animals.toSorted((a, b) => (holders[a.index] ?? 0) - (holders[b.index] ?? 0));
}

/** Swaps the animals of two seats, again and again, as often as the swap is likely (Metropolis). */
function reshuffle({ beliefs, random }: Mind, deal: Animal[]): void {
  for (let tries = SWAPS * deal.length; tries > 0; tries--) {
    const one = random.int(1, deal.length);
    const other = random.int(1, deal.length);
    const its = deal[one - 1];
    const theirs = deal[other - 1];
    if (!its || !theirs) continue;
    const swapped = beliefs.chance(one, theirs) * beliefs.chance(other, its);
    if (swapped > 0 && random.next() * beliefs.chance(one, its) * beliefs.chance(other, theirs) < swapped) {
      deal[one - 1] = theirs;
      deal[other - 1] = its;
    }
  }
}
