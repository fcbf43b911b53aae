import { required } from '@food-chain/rules-engine/core';
import { RULEBOOK_CAST, type Ruleset } from '@food-chain/rules-engine/food-chain';
import type { Balance, Proposal } from '@food-chain/rules-engine/food-chain/bots';
import {
  BAND,
  changeBetween,
  intervalOf,
  missesOf,
  writeChange,
  type CastChange,
  type Rate,
} from '@food-chain/rules-engine/food-chain/design';
import { formatTable, percent } from '../terminal/table.ts';

const CAUSES = ['eaten', 'backfire', 'venom', 'starved'] as const;

const TARGET = `each animal wins ${100 * BAND.low}% to ${100 * BAND.high}%, and at most ${100 * BAND.mostAlone}% of rounds are spent alone`;

export function describeTable({ aloneShare, deathsByRound, gamesWithAKill }: Balance): string {
  return [
    `Rounds spent alone: ${percent(aloneShare)}. Games with a kill: ${percent(gamesWithAKill)}.`,
    `Deaths in each round, on average: ${deathsByRound.map((mean) => mean.toFixed(2)).join(', ')}.`,
  ].join('\n');
}

export function describeBand(balance: Balance): string {
  const misses = missesOf(balance).map(({ animal, share }) => `${animal ?? 'alone'} ${percent(share)}`);
  return misses.length === 0
    ? `In the band: ${TARGET}.`
    : `Outside the band (${TARGET}): ${misses.join(', ')}.`;
}

export function describeProposal(
  { changes, reached, before, after, gamesPlayed }: Proposal,
  cast: string,
): string[] {
  if (changes.length === 0)
    return [reached ? 'No change is needed.' : 'The search found no change that comes nearer to the band.'];
  const heading = reached
    ? 'The fewest changes found that reach the band'
    : 'No changes were found that reach the band. These come nearest';
  return [
    `${heading}, after ${gamesPlayed} games:\n${changes.map((change) => `  ${writeChange(change)}`).join('\n')}`,
    winsTable(after, before),
    `${describeTable(after)}\n${describeBand(after)}`,
    `To apply them, along with anything that you gave to this command:\n${commandsFor(changes, cast).join('\n')}`,
  ];
}

function commandsFor(changes: readonly CastChange[], cast: string): string[] {
  const quoted = (change: CastChange): string => writeChange(change).replace(/=(.* .*)/, '="$1"');
  const set = (target: string, some: readonly CastChange[]): string =>
    `  npm run -s roles -- set ${target} ${some.map(quoted).join(' ')}`;
  if (cast !== RULEBOOK_CAST) return [set(`casts/${cast}`, changes)];
  return [...Map.groupBy(changes, ({ animal }) => animal ?? 'settings')].map(([target, some]) =>
    set(
      target,
      some.map((change) => ({ ...change, animal: null })),
    ),
  );
}

export function winRateOf({ winRate, games }: Balance, id: string): Rate {
  return { share: required(winRate[id], 'win rate'), games };
}

function byWinRate({ winRate }: Balance): string[] {
  return Object.entries(winRate)
    .sort(([, a], [, b]) => b - a)
    .map(([id]) => id);
}

export function winsTable(balance: Balance, previous: Balance | undefined): string {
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

export function deathsTable(balance: Balance, { settings }: Ruleset): string {
  const rounds = Array.from({ length: settings.rounds }, (_, index) => `round ${index + 1}`);
  const rows = byWinRate(balance).map((id) => {
    const { byRound, byCause } = required(balance.deaths[id], 'deaths');
    return [id, ...[...byRound, ...CAUSES.map((cause) => byCause[cause])].map(percent)];
  });
  return formatTable(['role', ...rounds, ...CAUSES], rows);
}
