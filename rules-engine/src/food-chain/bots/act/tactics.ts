import { ABILITIES } from '../../abilities/index.ts';
import type { AbilityId } from '../../model/ability-types.ts';
import type { Choice, SeatPair } from '../../model/events.ts';
import type { Seat } from '../../model/state.ts';
import type { Command } from '../../rules/commands.ts';
import { prospects } from '../think/goals.ts';
import { deathChances } from '../think/picks.ts';
import type { Mind } from '../think/mind.ts';

/**
 * How a bot uses an ability. It is asked at each look while the ability has legal `choices`, and gives one of
 * them, or null to leave things as they are.
 */
type Tactic = (mind: Mind, choices: readonly Choice[]) => Choice | null;

/** For an ability with no tactic of its own: any legal choice, at the last look of the phase. */
const pickAtRandom: Tactic = ({ looksLeft, random }, choices) =>
  looksLeft === 0 ? random.pick(choices) : null;

const wearCover: Tactic = ({ view, cover }, choices) =>
  choices.includes(cover) && view.me.abilities.disguise !== cover ? cover : null;

/** It waits for its peeks and for the first claims, and then backs the player likeliest to win. */
const backLikeliestWinner: Tactic = (mind, choices) => {
  const { me, phase } = mind.view;
  const backed = me.abilities.prediction;
  if (phase.peekOpensAt !== null || mind.looksLeft > 1 || backed === undefined) return null;
  const odds = mind.animals.map((animal) => prospects(mind, animal));
  const chanceOf = (seat: Seat): number => mind.beliefs.expect(seat, ({ index }) => odds[index] ?? 0);
  const best = choices
    .map(Number)
    .reduce((lead, seat) => (chanceOf(seat) > chanceOf(lead) ? seat : lead), backed);
  return best === backed ? null : best;
};

/**
 * It withdraws when it is forced home, where hunters know to find it, and leaves no shell unused. It stays out if it
 * needs a meal, or wins without surviving.
 */
const withdrawWhenCornered: Tactic = ({ view, me, ownNeed, roundsLeft }) => {
  const { left = 0, asked } = view.me.abilities.shell ?? {};
  const isCornered = view.legal.move.length === 1;
  const withdraws = me.win.kind === 'survives' && ownNeed === 0 && (isCornered || left >= roundsLeft);
  return withdraws === asked ? null : withdraws;
};

/** It pairs a player who is dead, or doomed, with one who looks safe. Its last chance, before round 2, is its best. */
const pairDoomedWithSafe: Tactic = (mind, choices) => {
  const { me, phase } = mind.view;
  const backed = me.abilities.wager;
  const isLastChance = phase.kind === 'move' ? phase.round > 1 : mind.view.rules.rounds === 1;
  if (backed === undefined || mind.looksLeft > 0 || (phase.kind !== 'meeting' && !isLastChance)) return null;
  const deaths = deathChances(mind);
  const chanceOf = ([one, other]: SeatPair): number => {
    const [dies = 0, otherDies = 0] = [deaths[one - 1], deaths[other - 1]];
    return dies * (1 - otherDies) + otherDies * (1 - dies);
  };
  const best = choices
    .filter((choice) => typeof choice === 'object')
    .reduce((lead, pair) => (chanceOf(pair) > chanceOf(lead) ? pair : lead), backed);
  return best === backed ? null : best;
};

const TACTICS: Partial<Record<AbilityId, Tactic>> = {
  disguise: wearCover,
  prediction: backLikeliestWinner,
  shell: withdrawWhenCornered,
  wager: pairDoomedWithSafe,
};

export function useAbilities(mind: Mind): Extract<Command, { type: 'use' }>[] {
  return ABILITIES.flatMap(({ id }) => {
    const choices = mind.view.legal.use[id];
    const choice = choices ? (TACTICS[id] ?? pickAtRandom)(mind, choices) : null;
    return choice === null ? [] : { type: 'use', ability: id, choice };
  });
}
