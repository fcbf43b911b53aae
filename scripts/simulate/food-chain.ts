import { required } from '@food-chain/rules-engine/core';
import type { Ruleset } from '@food-chain/rules-engine/food-chain';
import { simulate, type Balance } from '@food-chain/rules-engine/food-chain/bots';
import {
  atRulebookPace,
  changeBetween,
  checkDesign,
  DEFAULT_SETTINGS,
  describeProblem,
  hashRuleset,
  intervalOf,
  RULEBOOK,
  type Rate,
} from '@food-chain/rules-engine/food-chain/design';
import { Option } from 'commander';
import { readPairs } from '../roles/pairs.ts';
import { readRolesFile } from '../roles/roles-file.ts';
import { UserError } from '../setup/user-error.js';
import { inUsersLanguage } from '../terminal/language.ts';
import { formatTable, percent } from '../terminal/table.ts';
import type { Simulation } from './simulation.ts';

const CAUSES = ['eaten', 'backfire', 'venom', 'starved'] as const;

interface Options {
  readonly roles?: string;
  readonly set?: string[];
  readonly compare?: string | true;
  readonly againstRandom?: boolean;
}

export const foodChain: Simulation<Options> = {
  name: 'food-chain',
  description: "each role's win rate at a table of bots, and when and how it dies",
  defaultGames: 2000,
  options: [
    new Option('--roles <FILE>', "a CSV or .xlsx file with a row for each role (default: the rulebook's)"),
    new Option('--set <FIELD=VALUE...>', 'change settings, as in: --set rounds=3 hungerRule=total'),
    new Option(
      '--compare [FILE]',
      "also show the change from these roles (default: the rulebook's), with default settings",
    ),
    new Option('--against-random', 'also play each game with a random player in each seat in turn'),
  ],

  async run({ games, seed, options, onProgress }) {
    const { againstRandom, compare } = options;
    const ruleset = await loadRuleset(options.roles, options.set);
    const earlier = compare && (await loadRuleset(compare === true ? undefined : compare));
    const runs = earlier ? 2 : 1;
    const balance = simulate({
      ruleset: atRulebookPace(ruleset),
      games,
      seed,
      againstRandom,
      onProgress: (done, total) => onProgress(done, runs * total),
    });
    const previous = earlier
      ? simulate({
          ruleset: earlier,
          games,
          seed,
          onProgress: (done, total) => onProgress(total + done, runs * total),
        })
      : undefined;

    const hash = hashRuleset(ruleset);
    const ids = ruleset.roles.map(({ id }) => id);
    const interval = Object.fromEntries(ids.map((id) => [id, intervalOf(winRateOf(balance, id))]));
    return {
      json: { ruleset: hash, seed, ...balance, interval, previousWinRate: previous?.winRate },
      text: [
        `Ruleset ${hash}: ${games} games, seed ${seed}. Every player is a bot; people will play differently.`,
        winsTable(balance, previous),
        'Deaths, as a share of all games:',
        deathsTable(balance, ruleset),
      ].join('\n\n'),
    };
  },
};

async function loadRuleset(file?: string, pairs: readonly string[] = []): Promise<Ruleset> {
  const { roles } = file === undefined ? RULEBOOK : await readRolesFile(file);
  const checked = checkDesign({ roles, settings: { ...DEFAULT_SETTINGS, ...readPairs(pairs) } });
  if (checked.ok) return checked.value;
  throw new UserError(checked.error.map((problem) => inUsersLanguage(describeProblem(problem))).join('\n'));
}

function winRateOf({ winRate, games }: Balance, id: string): Rate {
  return { share: required(winRate[id], 'win rate'), games };
}

function byWinRate({ winRate }: Balance): string[] {
  return Object.entries(winRate)
    .sort(([, a], [, b]) => b - a)
    .map(([id]) => id);
}

function winsTable(balance: Balance, previous: Balance | undefined): string {
  const { randomWinRate } = balance;
  const header = [
    'role',
    'wins',
    '95% interval',
    ...(previous ? ['change'] : []),
    ...(randomWinRate ? ['random'] : []),
    '',
  ];
  const rows = byWinRate(balance).map((id) => {
    const rate = winRateOf(balance, id);
    const { low, high } = intervalOf(rate);
    return [
      id,
      percent(rate.share),
      `${percent(low)}–${percent(high)}`,
      ...(previous ? [id in previous.winRate ? describeChange(winRateOf(previous, id), rate) : 'new '] : []),
      ...(randomWinRate ? [percent(required(randomWinRate[id], 'random win rate'))] : []),
      '█'.repeat(Math.round(25 * rate.share)).padEnd(25),
    ];
  });
  return (
    formatTable(header, rows) +
    (previous ? '\nChanges are in points. * marks one that is more than chance.' : '')
  );
}

function describeChange(before: Rate, after: Rate): string {
  const { difference, isClear } = changeBetween(before, after);
  return `${difference > 0 ? '+' : ''}${(100 * difference).toFixed(1)}${isClear ? '*' : ' '}`;
}

function deathsTable(balance: Balance, { settings }: Ruleset): string {
  const rounds = Array.from({ length: settings.rounds }, (_, index) => `round ${index + 1}`);
  const rows = byWinRate(balance).map((id) => {
    const { byRound, byCause } = required(balance.deaths[id], 'deaths');
    return [id, ...[...byRound, ...CAUSES.map((cause) => byCause[cause])].map(percent)];
  });
  return formatTable(['role', ...rounds, ...CAUSES], rows);
}
