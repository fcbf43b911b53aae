import type { Seat } from '../../model/state.ts';
import type { Command } from '../../rules/commands.ts';
import type { Animal } from '../think/animals.ts';
import { urgency } from '../think/goals.ts';
import { isPrey } from '../think/habits.ts';
import { mealOf } from '../think/memory.ts';
import type { Mind } from '../think/mind.ts';
import { strikeWorth } from '../think/worth.ts';

/** An attack worth less than this is not worth giving itself away for. */
const LEAST_WORTH = 0.03;
/** How often it thinks of striking at its first look, rather than hearing the others out. */
const EARLY_STRIKE_CHANCE = 0.35;
/** While there is time to hear more, it strikes only if the risk of dying is below this. */
const SAFE_ENOUGH = 0.12;
/** A plea takes this share off an attack's worth: enough to turn a predator that has a choice. */
const PLEA_DISCOUNT = 0.25;

export function strike(mind: Mind): Command | null {
  const { view, me, looksLeft } = mind;
  if (view.legal.attack.length === 0) return null;
  // Prey gains only by giving its life, which can wait until the predator has had its own chance.
  if (isPrey(me) && (looksLeft > 0 || me.win.kind === 'survives')) return null;

  if (looksLeft > 1 && !mind.random.chance(EARLY_STRIKE_CHANCE)) return null;

  const { beliefs } = mind;
  const shield = shieldChance(mind);
  let best = { target: 0, worth: LEAST_WORTH };
  for (const target of mind.random.shuffle(view.legal.attack)) {
    const worth = beliefs.expect(target, (animal) =>
      strikeWorth(mind, animal, { shield, need: looksLeft === 0 ? needOf(mind, target, animal) : 0 }),
    );
    const tempered = pleaded(mind, target) ? worth * (1 - PLEA_DISCOUNT) : worth;
    if (tempered > best.worth) best = { target, worth: tempered };
  }
  if (best.target === 0) return null;

  const risk = beliefs.expect(best.target, ({ index }) => me.verdicts[index]?.outcome === 'backfire');
  return looksLeft > 1 && risk > SAFE_ENOUGH ? null : { type: 'attack', target: best.target };
}

/** It takes an animal to be as hungry as it can be, unless it was seen to eat. */
function needOf({ rounds, roundsLeft }: Mind, seat: Seat, animal: Animal): number {
  if (animal.starvesAfter === null) return 0;
  const lastMeal = rounds.findLastIndex((round) => mealOf(round, seat, animal.backfireMeal) === 'ate');
  const hunger = rounds.length - 2 - lastMeal;
  return hunger < 0 ? 0 : urgency(animal, hunger, roundsLeft);
}

function pleaded({ heard, view }: Mind, seat: Seat): boolean {
  return heard.some(
    (said) =>
      said.seat === seat &&
      said.signals[0]?.kind === 'spare-me' &&
      (said.round === view.phase.round || said.whisperedTo !== null),
  );
}

/** The chance that the alliance is shielded where the bot stands. */
function shieldChance(mind: Mind): number {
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
