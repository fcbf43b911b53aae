import { required } from '../../../core/index.ts';
import { atRulebookPace } from '../../design/balance.ts';
import { missesOf } from '../../design/band.ts';
import { changesToReach, withChanges, type CastChange } from '../../design/cast-changes.ts';
import { checkDesign } from '../../design/check-design.ts';
import { hashRuleset } from '../../design/hash.ts';
import { designOf } from '../../design/revise.ts';
import type { Ruleset } from '../../model/ruleset.ts';
import { Simulation, type Balance } from '../simulate.ts';
import { movesFrom, type Move } from './moves.ts';

export interface TuningRequest {
  readonly ruleset: Ruleset;
  readonly seed: string;
  /** A proposal must hold over so many games. */
  readonly games: number;
  /** In games. `total` is what a search of full length would play, and most stop well before. */
  readonly onProgress?: (done: number, total: number) => void;
}

export interface Proposal {
  /** None if the ruleset is in the band already, or if nothing brought it nearer. */
  readonly changes: readonly CastChange[];
  /** Whether they reach the band. If not, they are the nearest that the search came. */
  readonly reached: boolean;
  readonly before: Balance;
  readonly after: Balance;
  readonly gamesPlayed: number;
}

const MAX_STEPS = 6;
/** Each heat plays its entrants up to so many games, and the best go on. Most changes are out after the first. */
const HEATS = [
  { games: 30, goOn: 16 },
  { games: 90, goOn: 6 },
  { games: 270, goOn: 3 },
] as const;
/** Ranking against a narrower band prefers a proposal that will hold on another seed too. */
const MARGIN = 0.03;
/** A figure this far outside after the last heat is not chance, and is not worth a full run. */
const HOPELESS = 0.04;
/** What a change costs in the ranking, against the distance from the band. */
const CHANGE_COST = 0.005;

/** One ruleset under trial. All play the same deals, so that their differences are less down to chance. */
class Trial {
  readonly ruleset: Ruleset;
  readonly changes: readonly CastChange[];
  readonly #simulation: Simulation;
  #figures: Balance | undefined;

  constructor(ruleset: Ruleset, changes: readonly CastChange[], seed: string) {
    this.ruleset = ruleset;
    this.changes = changes;
    this.#simulation = new Simulation(ruleset, seed);
  }

  /** Its figures over at least so many games. */
  after(games: number, onGame: () => void): Balance {
    const played = this.#figures?.games ?? 0;
    if (!this.#figures || played < games) this.#figures = this.#simulation.play(games - played, onGame);
    return this.#figures;
  }
}

/**
 * Looks for the fewest changes that bring a ruleset into the band. It tries every small change, then every further
 * change to the best of those, and so on. It stops at the first that holds, and drops any change that is not needed.
 * The same request gives the same proposal.
 */
export function tune({ ruleset: given, seed, games, onProgress }: TuningRequest): Proposal {
  const ruleset = atRulebookPace(given);
  const design = designOf(ruleset);
  const trials = new Map<string, Trial>();
  const total = gamesInFullSearch(movesFrom(ruleset).length, games);
  let gamesPlayed = 0;

  const figures = (trial: Trial, count: number): Balance =>
    trial.after(Math.min(count, games), () => {
      gamesPlayed++;
      onProgress?.(Math.min(gamesPlayed, total), total);
    });
  const lastHeat = (trial: Trial): Balance => figures(trial, HEATS[2].games);
  const holds = (trial: Trial): boolean =>
    missesOf(lastHeat(trial), -HOPELESS).length === 0 && missesOf(figures(trial, games)).length === 0;

  /** Nothing if the changes cannot be played. */
  function trialOf(changes: Move): Trial[] {
    const checked = checkDesign(withChanges(design, changes));
    if (!checked.ok) return [];
    const hash = hashRuleset(checked.value);
    const trial = trials.get(hash) ?? new Trial(checked.value, changesToReach(design, checked.value), seed);
    trials.set(hash, trial);
    return [trial];
  }

  const race = (entrants: readonly Trial[]): readonly Trial[] =>
    HEATS.reduce(
      (running, heat) => ranked(running, (trial) => figures(trial, heat.games)).slice(0, heat.goOn),
      entrants,
    );

  function withoutNeedless(trial: Trial): Trial {
    const fewer = trial.changes.flatMap((_, index) => trialOf(trial.changes.toSpliced(index, 1)));
    const enough = fewer.find(
      (other) => missesOf(figures(other, HEATS[1].games), -3 * HOPELESS).length === 0 && holds(other),
    );
    return enough ? withoutNeedless(enough) : trial;
  }

  const start = required(trialOf([])[0], 'playable ruleset');
  const path = [start];
  let found = holds(start) ? start : undefined;
  for (let latest = start; !found && path.length <= MAX_STEPS;) {
    const next = movesFrom(latest.ruleset).flatMap((move) => trialOf([...latest.changes, ...move]));
    const finalists = race([...new Set(next)].filter((trial) => !path.includes(trial)));
    found = finalists.toSorted((a, b) => a.changes.length - b.changes.length).find(holds);
    if (!finalists[0]) break;
    path.push((latest = finalists[0]));
  }

  const best = found ? withoutNeedless(found) : (ranked(path, lastHeat)[0] ?? start);
  const [before, after] = [figures(start, games), figures(best, games)];
  return { changes: best.changes, reached: missesOf(after).length === 0, before, after, gamesPlayed };
}

/** The nearest to the band first. */
function ranked(trials: readonly Trial[], figuresOf: (trial: Trial) => Balance): Trial[] {
  const distanceOf = (trial: Trial): number =>
    missesOf(figuresOf(trial), MARGIN).reduce(
      // Time spent alone moves over a much smaller range than a win rate.
      (sum, { animal, by }) => sum + (animal === null ? 3 : 1) * by,
      CHANGE_COST * trial.changes.length,
    );
  return trials
    .map((trial) => ({ trial, distance: distanceOf(trial) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ trial }) => trial);
}

function gamesInFullSearch(moves: number, games: number): number {
  const step = HEATS.reduce(
    (sum, heat, index) => sum + Math.min(heat.games, games) * (HEATS[index - 1]?.goOn ?? moves),
    0,
  );
  return MAX_STEPS * step + 3 * games;
}
