// Does the rating tell better players from worse, whatever they are dealt? Bots of known skill stand in for people.
import { openStream, Random, required } from '../../core/index.ts';
import { takeTurn, type TakeTurn } from '../bots/bot.ts';
import { simulate } from '../bots/simulate.ts';
import { DIFFICULTIES, type Difficulty } from '../model/difficulty.ts';
import type { RoleId, Ruleset } from '../model/ruleset.ts';
import { standings } from '../rules/victory.ts';
import { playUntil } from '../table/play.ts';
import { openTable } from '../table/table.ts';
import { afterGame, pointsOf, UNRATED } from './rating.ts';

export interface TrialRequest {
  readonly ruleset: Ruleset;
  /** Played twice over: once by normal bots for the base rates, and once at tables of mixed skill. */
  readonly games: number;
  readonly seed: string;
  readonly onProgress?: (done: number, total: number) => void;
}

type ByDifficulty<Value> = Readonly<Record<Difficulty, Value>>;

/** What came of many careers of one length, an easy, a normal and a hard bot's at a time. */
export interface Careers {
  readonly deal: keyof typeof DEALS;
  readonly games: number;
  readonly meanRating: ByDifficulty<number>;
  readonly meanWinRate: ByDifficulty<number>;
  /** The shares of trios that came out in each order. */
  readonly normalOverEasy: number;
  readonly hardOverNormal: number;
  readonly hardOverEasy: number;
  readonly allInOrder: number;
}

export interface Trial {
  readonly games: number;
  /** How much more often than the base rate each kind of bot won, and the standard error of that. */
  readonly edge: ByDifficulty<{ readonly mean: number; readonly error: number }>;
  readonly careers: readonly Careers[];
}

interface Result {
  readonly baseRate: number;
  readonly won: boolean;
}

/** A stacked deal gives each bot only one third of the animals, listed here from those that win most. */
const DEALS = {
  fair: null,
  'easy-lucky': ['easy', 'normal', 'hard'],
  'hard-lucky': ['hard', 'normal', 'easy'],
} as const;
const CAREER_LENGTHS = [50, 200];
const MOST_TRIOS = 2000;

const byDifficulty = <Value>(valueOf: (difficulty: Difficulty) => Value): ByDifficulty<Value> => ({
  easy: valueOf('easy'),
  normal: valueOf('normal'),
  hard: valueOf('hard'),
});
const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Each career is drawn at random from the results that its kind of bot really had. */
export function tryRating({ ruleset, games, seed, onProgress }: TrialRequest): Trial {
  const { winRate } = simulate({ ruleset, games, seed, onProgress: (done) => onProgress?.(done, 2 * games) });
  const baseRateOf = (role: RoleId): number => required(winRate[role], 'win rate');

  const results = byDifficulty<Result[]>(() => []);
  for (let game = 1; game <= games; game++) {
    const difficultyAt = (seat: number): Difficulty =>
      required(DIFFICULTIES[(seat + game) % 3], 'difficulty');
    const play: TakeTurn = (bot, senses, occasion) =>
      takeTurn(bot, senses, occasion, difficultyAt(senses.view.me.seat));
    const table = playUntil(
      openTable({ ruleset, seed: `${seed}:mixed:${game}`, people: [], at: 0 }),
      0,
      0,
      play,
    );
    for (const { seat, role, won } of standings(table.game))
      results[difficultyAt(seat)].push({ won, baseRate: baseRateOf(role) });
    onProgress?.(games + game, 2 * games);
  }

  const random = new Random(openStream(seed, 'careers'));
  return {
    games,
    edge: byDifficulty((difficulty) => edgeOf(results[difficulty])),
    careers: (Object.keys(DEALS) as Careers['deal'][]).flatMap((deal) => {
      const dealt = byDifficulty((difficulty) =>
        thirdOf(results[difficulty], DEALS[deal]?.indexOf(difficulty)),
      );
      return CAREER_LENGTHS.map((length) => ({
        deal,
        ...drawCareers(dealt, length, Math.min(games, MOST_TRIOS), random),
      }));
    }),
  };
}

/** With no `place`, all of them. */
function thirdOf(results: readonly Result[], place: number | undefined): readonly Result[] {
  if (place === undefined) return results;
  const size = Math.ceil(results.length / 3);
  const start = Math.min(size * place, results.length - size);
  return results.toSorted((a, b) => b.baseRate - a.baseRate).slice(start, start + size);
}

function edgeOf(results: readonly Result[]): Trial['edge'][Difficulty] {
  const edges = results.map(({ won, baseRate }) => Number(won) - baseRate);
  const average = mean(edges);
  return { mean: average, error: Math.sqrt(mean(edges.map((edge) => (edge - average) ** 2)) / edges.length) };
}

function drawCareers(
  results: ByDifficulty<readonly Result[]>,
  games: number,
  count: number,
  random: Random,
): Omit<Careers, 'deal'> {
  const trios = Array.from({ length: count }, () =>
    byDifficulty((difficulty) => {
      const career = Array.from({ length: games }, () => random.pick(results[difficulty]));
      const rating = career.reduce((sofar, { baseRate, won }) => afterGame(sofar, baseRate, won), UNRATED);
      return { points: pointsOf(rating), winRate: mean(career.map(({ won }) => Number(won))) };
    }),
  );
  const shareInOrder = (...order: Difficulty[]): number =>
    mean(
      trios.map((trio) => {
        const points = order.map((difficulty) => trio[difficulty].points);
        return Number(points.every((value, index) => value > (points[index - 1] ?? -Infinity)));
      }),
    );
  return {
    games,
    meanRating: byDifficulty((difficulty) => mean(trios.map((trio) => trio[difficulty].points))),
    meanWinRate: byDifficulty((difficulty) => mean(trios.map((trio) => trio[difficulty].winRate))),
    normalOverEasy: shareInOrder('easy', 'normal'),
    hardOverNormal: shareInOrder('normal', 'hard'),
    hardOverEasy: shareInOrder('easy', 'hard'),
    allInOrder: shareInOrder('easy', 'normal', 'hard'),
  };
}
