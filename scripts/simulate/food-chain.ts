import { RULEBOOK_CAST } from '@food-chain/rules-engine/food-chain';
import { simulate, tune, type Proposal } from '@food-chain/rules-engine/food-chain/bots';
import {
  atRulebookPace,
  hashRuleset,
  intervalOf,
  missesOf,
  warningsAbout,
  writeChange,
} from '@food-chain/rules-engine/food-chain/design';
import { Option } from 'commander';
import { inUsersLanguage } from '../terminal/language.ts';
import {
  deathsTable,
  describeBand,
  describeProposal,
  describeTable,
  winRateOf,
  winsTable,
} from './food-chain-report.ts';
import { loadRuleset, type TableOptions } from './food-chain-table.ts';
import type { Simulation } from './simulation.ts';

interface Options extends TableOptions {
  readonly compare?: string | true;
  readonly againstRandom?: boolean;
  readonly tune?: boolean;
}

export const foodChain: Simulation<Options> = {
  name: 'food-chain',
  description: "each role's win rate at a table of bots, and when and how it dies",
  defaultGames: 2000,
  options: [
    new Option('--cast <ID>', `the table of animals, such as seats-6 (default: ${RULEBOOK_CAST})`),
    new Option('--roles <FILE>', "a CSV or .xlsx file with a row for each role (default: the rulebook's)"),
    new Option('--casts <FILE>', 'a CSV or .xlsx file with a row for each cast (default: those that ship)'),
    new Option(
      '--set <FIELD=VALUE...>',
      'change settings or animals, as in: --set rounds=3 lion.home=forest',
    ),
    new Option(
      '--compare [FILE]',
      "also show the change from these roles (default: the rulebook's), without --set",
    ),
    new Option('--against-random', 'also play each game with a random player in each seat in turn'),
    new Option('--tune', 'propose the fewest changes that reach the target band').conflicts([
      'compare',
      'againstRandom',
    ]),
  ],

  async run({ games, seed, options, onProgress }) {
    const { cast = RULEBOOK_CAST, casts, againstRandom, compare } = options;
    const ruleset = await loadRuleset(options);
    const earlier =
      compare && (await loadRuleset({ cast, casts, roles: compare === true ? undefined : compare }));
    const runs = earlier ? 2 : 1;
    const proposal = options.tune ? tune({ ruleset, games, seed, onProgress }) : undefined;
    const balance =
      proposal?.before ??
      simulate({
        ruleset: atRulebookPace(ruleset),
        games,
        seed,
        againstRandom,
        onProgress: (done, total) => onProgress(done, runs * total),
      });
    const previous = earlier
      ? simulate({
          ruleset: atRulebookPace(earlier),
          games,
          seed,
          onProgress: (done, total) => onProgress(total + done, runs * total),
        })
      : undefined;

    const hash = hashRuleset(ruleset);
    const ids = ruleset.roles.map(({ id }) => id);
    const interval = Object.fromEntries(ids.map((id) => [id, intervalOf(winRateOf(balance, id))]));
    return {
      json: {
        cast,
        ruleset: hash,
        seed,
        ...balance,
        interval,
        inBand: missesOf(balance).length === 0,
        previousWinRate: previous?.winRate,
        proposal: proposal && jsonOf(proposal),
      },
      text: [
        `Cast ${cast}, ruleset ${hash}: ${games} games, seed ${seed}. Every player is a bot; people will play differently.`,
        ...warningsAbout(ruleset).map(inUsersLanguage),
        winsTable(balance, previous),
        `${describeTable(balance)}\n${describeBand(balance)}`,
        ...(proposal
          ? describeProposal(proposal, cast)
          : ['Deaths, as a share of all games:', deathsTable(balance, ruleset)]),
      ].join('\n\n'),
    };
  },
};

function jsonOf({ changes, reached, gamesPlayed, after }: Proposal): object {
  return { changes: changes.map(writeChange), reached, gamesPlayed, ...after };
}
