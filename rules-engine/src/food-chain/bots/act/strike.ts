import type { Seat } from '../../model/state.ts';
import type { Command } from '../../rules/commands.ts';
import { gainsByTarget } from '../foresee/foresight.ts';
import type { Animal } from '../think/animals.ts';
import { urgency } from '../think/goals.ts';
import { isPredator, isPrey } from '../think/habits.ts';
import { mealOf } from '../think/memory.ts';
import type { Mind } from '../think/mind.ts';
import { strikeWorth } from '../think/worth.ts';
import { outlookOf } from './roam.ts';

/** An attack worth less than this is not worth giving itself away for. */
const LEAST_WORTH = 0.03;
/** How often it thinks of striking at its first look, rather than hearing the others out. */
const EARLY_STRIKE_CHANCE = 0.35;
/** While there is time to hear more, it strikes only if the risk of dying is below this. */
const SAFE_ENOUGH = 0.12;
/** What a stranger's urging adds to an attack that is worth making anyway, as a share. */
const URGING = 0.4;
/** What it would give to wait for a safer meal, if it can, rather than test a warning. */
const PATIENCE = 0.25;

export function strike(mind: Mind): Command | null {
  const { view, me, looksLeft, skill, random } = mind;
  if (view.legal.attack.length === 0) return null;
  if (looksLeft === 0 && skill.rashness > 0 && random.chance(skill.rashness)) return lashOut(mind);
  // Prey gains only by giving its life, which can wait until the predator has had its own chance.
  if (isPrey(me) && (looksLeft > 0 || me.win.kind === 'survives')) return null;
  if (looksLeft > 1 && !random.chance(EARLY_STRIKE_CHANCE)) return null;

  // With no safe meal in sight there is nothing to think through yet.
  if (skill.foresees && looksLeft > 0 && view.legal.attack.every((seat) => riskOf(mind, seat) > SAFE_ENOUGH))
    return null;
  const isLapse = skill.lapses > 0 && random.chance(skill.lapses);
  let best = { seat: 0, worth: LEAST_WORTH };
  for (const { seat, worth } of random.shuffle(weighTargets(mind))) {
    const swayed = sway(mind, seat, worth);
    if (swayed > best.worth) best = { seat, worth: swayed };
  }
  if (best.seat === 0 || isLapse) return null;
  // It breaks its word only at the last moment, when nothing else has turned up.
  if (looksLeft > 0 && hasPact(mind, best.seat)) return null;

  return looksLeft > 1 && riskOf(mind, best.seat) > SAFE_ENOUGH
    ? null
    : { type: 'attack', target: best.seat };
}

function riskOf({ beliefs, me }: Mind, target: Seat): number {
  return beliefs.expect(target, ({ index }) => me.verdicts[index]?.outcome === 'backfire');
}

/** Even a rash bot keeps its word, and heeds a warning. */
function lashOut(mind: Mind): Command | null {
  const { view, testimony, random } = mind;
  const targets = view.legal.attack.filter(
    (seat) => !testimony.hasPromised(view.me.seat, seat) && dreadOf(mind, seat) === 0,
  );
  return targets.length > 0 ? { type: 'attack', target: random.pick(targets) } : null;
}

/** What attacking each of its neighbours would do for its goal, before pleas and promises. */
export function weighTargets(mind: Mind): { seat: Seat; worth: number }[] {
  // When to eat, and whom to leave for a later round, decides the game only for a hunter that must survive.
  if (mind.skill.foresees && isPredator(mind.me) && mind.me.win.kind === 'survives') {
    const gains = gainsByTarget(mind, outlookOf(mind));
    return mind.view.legal.attack.map((seat) => ({
      seat,
      worth: mind.beliefs.expect(seat, ({ index }) => gains[index] ?? 0),
    }));
  }
  const shield = shieldChance(mind);
  return mind.view.legal.attack.map((seat) => ({
    seat,
    worth: mind.beliefs.expect(seat, (animal) =>
      strikeWorth(mind, animal, { shield, need: mind.looksLeft === 0 ? needOf(mind, seat, animal) : 0 }),
    ),
  }));
}

/** The worth of an attack once it has heeded what was said. */
function sway(mind: Mind, target: Seat, worth: number): number {
  const { testimony, trust, skill, view } = mind;
  if (worth <= 0 || isPrey(mind.me)) return worth;
  const { round } = view.phase;
  const plea = testimony.pleas.get(target);
  const mercy = plea === 'always' || plea === round ? skill.mercy * Math.min(1, trust.creditOf(target)) : 0;
  const urgers = testimony.urgings.filter(
    ({ speaker, seat, round: saidIn }) =>
      seat === target && speaker !== view.me.seat && (saidIn === round || saidIn === 0),
  );
  const urging = URGING * Math.max(0, ...urgers.map(({ speaker }) => trust.creditOf(speaker)));
  const dread = dreadOf(mind, target);
  const scruples = (hasPact(mind, target) ? skill.loyalty : 0) + (mind.ownNeed < 1 ? dread * PATIENCE : 0);
  return worth * (1 - mercy) * (1 - dread) * (1 + urging) - scruples;
}

/** Nobody likes to test a claim that would be fatal if true. Half of that goes when a neighbour claims the same. */
function dreadOf(mind: Mind, target: Seat): number {
  const { me, testimony, trust, skill } = mind;
  const role = testimony.claims.get(target)?.role;
  if (role === undefined || me.verdicts[mind.animal(role).index]?.outcome !== 'backfire') return 0;
  const isContested = mind.neighbours.some(
    (seat) => seat !== target && testimony.claims.get(seat)?.role === role,
  );
  return skill.dread * Math.min(1, trust.creditOf(target)) * (isContested ? 0.5 : 1);
}

/** It owes nothing to a player that it has caught lying. */
function hasPact({ testimony, trust, view, me }: Mind, seat: Seat): boolean {
  return !isPrey(me) && testimony.hasPromised(view.me.seat, seat) && trust.faultOf(seat) === null;
}

/** It takes an animal to be as hungry as it can be, unless it was seen to eat. */
function needOf({ rounds, roundsLeft }: Mind, seat: Seat, animal: Animal): number {
  if (animal.starvesAfter === null) return 0;
  const lastMeal = rounds.findLastIndex((round) => mealOf(round, seat, animal.diet) === 'ate');
  const hunger = rounds.length - 2 - lastMeal;
  return hunger < 0 ? 0 : urgency(animal, hunger, roundsLeft);
}

/** The chance that the alliance is shielded where the bot stands. */
export function shieldChance(mind: Mind): number {
  const { view, animals } = mind;
  const company = mind.rounds.at(-1)?.company ?? [];
  const allies = animals.filter((animal) => animal.allied);
  const elsewhere = mind.others.filter((seat) => !company.includes(seat));
  if (view.rules.allianceRule === 'all-alive' && company.length < allies.length) return 0;
  const inPlace = (ally: Animal): number => {
    if (view.rules.allianceRule === 'all-alive') return mind.chanceAmong(company, ally);
    return ally === mind.me ? 1 : 1 - mind.chanceAmong(elsewhere, ally);
  };
  return allies.reduce((chance, ally) => chance * inPlace(ally), 1);
}
