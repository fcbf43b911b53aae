import { DIFFICULTIES } from '@food-chain/rules-engine/food-chain';
import { RULEBOOK } from '@food-chain/rules-engine/food-chain/design';
import { tryRating, type Careers } from '@food-chain/rules-engine/food-chain/record';
import { formatTable, percent } from '../terminal/table.ts';
import type { Simulation } from './simulation.ts';

export const rating: Simulation = {
  name: 'rating',
  description: "how well Food Chain's rating orders easy, normal and hard bots, with the rulebook's cast",
  defaultGames: 2000,

  run({ games, seed, onProgress }) {
    const trial = tryRating({ ruleset: RULEBOOK.ruleset, games, seed, onProgress });
    const points = (share: number): string => (100 * share).toFixed(1);
    const edges = DIFFICULTIES.map((bot) => [
      bot,
      points(trial.edge[bot].mean),
      `±${points(1.96 * trial.edge[bot].error)}`,
    ]);
    const table = (header: readonly string[], cells: (drawn: Careers) => string[]): string =>
      formatTable(
        ['deal', 'games', ...header],
        trial.careers.map((drawn) => [drawn.deal, String(drawn.games), ...cells(drawn)]),
      );
    return {
      json: { seed, ...trial },
      text: [
        `${games} games of normal bots for the base rates, and ${games} at tables of mixed skill, seed ${seed}.`,
        formatTable(['bot', 'wins above the base rate, in points', '95% interval'], edges),
        'Mean rating, and win rate. A lucky bot gets only the animals that win most, and its opposite those that win least:',
        table(DIFFICULTIES, ({ meanRating, meanWinRate }) =>
          DIFFICULTIES.map((bot) => `${Math.round(meanRating[bot])} (${percent(meanWinRate[bot])})`),
        ),
        'How often the ratings of single bots come out in the right order:',
        table(['normal > easy', 'hard > normal', 'hard > easy', 'all three'], (drawn) =>
          [drawn.normalOverEasy, drawn.hardOverNormal, drawn.hardOverEasy, drawn.allInOrder].map(percent),
        ),
      ].join('\n\n'),
    };
  },
};
