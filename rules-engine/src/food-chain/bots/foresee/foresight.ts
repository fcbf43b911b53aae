import { AREAS, type Area } from '../../model/ruleset.ts';
import { staysAway, whyClosed, type Mover } from '../../rules/movement.ts';
import { judgeSeat } from '../../rules/victory.ts';
import type { Mind } from '../think/mind.ts';
import { drawGuesses } from './guesses.ts';
import type { Outlook } from './routines.ts';
import { Sketch, type Guess, type Plan } from './sketch.ts';

/** How many rounds ahead it plans its own route. */
const HORIZON = 3;
/** How many ways that things may stand it tries each choice in. */
const GUESSES = { route: 120, firstSift: 40, attack: 60 };

function wins(mind: Mind, guess: Guess, plan: Plan): number {
  const { rules, phase } = mind.view;
  const finishers = new Sketch(guess, rules).play(plan, mind.comingRound, phase.kind === 'round');
  return Number(judgeSeat(finishers, plan.seat).won);
}

/** Every legal way to spend so many rounds, with one stray at most. */
function routesFrom(mover: Mover, rounds: number): Area[][] {
  if (rounds === 0) return [[]];
  return AREAS.filter((area) => !whyClosed(mover, area)).flatMap((area) => {
    const abilities = staysAway(mover.role, mover.area, area) ? {} : mover.abilities;
    return routesFrom({ ...mover, area, abilities }, rounds - 1).map((rest) => [area, ...rest]);
  });
}

/** Its chance of winning by the best route through each area that is open for the coming round. */
export function chancesByArea(mind: Mind, outlook: Outlook): Map<Area, number> {
  const { seat, area, abilities } = mind.view.me;
  const { rules } = mind.view;
  const guesses = drawGuesses(mind, outlook, GUESSES.route);
  const chanceOf = (route: Area[], among: readonly Guess[]): number =>
    among.reduce((sum, guess) => sum + wins(mind, guess, { seat, route }), 0) / among.length;

  // A few guesses pick out the routes that deserve them all.
  const few = guesses.slice(0, GUESSES.firstSift);
  const rounds = Math.min(HORIZON, rules.rounds - mind.comingRound + 1);
  const routes = routesFrom({ role: mind.me, rules, area, abilities }, rounds)
    .map((route) => ({ route, chance: chanceOf(route, few) }))
    .sort((a, b) => b.chance - a.chance);
  const chanceBy = (first: Area): number => {
    const finalists = routes.filter(({ route }) => route[0] === first).slice(0, 2);
    return Math.max(0, ...finalists.map(({ route }) => chanceOf(route, guesses)));
  };
  return new Map(AREAS.filter((first) => !mind.whyClosed(first)).map((first) => [first, chanceBy(first)]));
}

/** For each animal, what attacking it now adds to the bot's chance of winning, against holding back for the round. */
export function gainsByTarget(mind: Mind, outlook: Outlook): number[] {
  const { seat } = mind.view.me;
  const tallies = mind.animals.map(() => ({ gain: 0, tries: 0 }));
  for (const guess of drawGuesses(mind, outlook, GUESSES.attack)) {
    const holdingBack = wins(mind, guess, { seat, target: null });
    for (const target of mind.view.legal.attack) {
      const tally = tallies[guess.figures[target - 1]?.role.index ?? -1];
      if (!tally) continue;
      tally.gain += wins(mind, guess, { seat, target }) - holdingBack;
      tally.tries++;
    }
  }
  return tallies.map(({ gain, tries }) => (tries > 0 ? gain / tries : 0));
}
