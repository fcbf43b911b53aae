import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import SHEETS from '@food-chain/rules-engine/content/project-ss/sheets.js';
import { Option } from 'commander';
import {
  describeProblem,
  DIRECTORATE,
  MYSTERIES,
  playOut,
  POLICIES,
  type CampaignName,
  type ContentFiles,
  type Ending,
  type Outcome,
  type Policy,
  type Ruleset,
} from '@food-chain/rules-engine/project-ss';
import { readSheetFile } from '../files/sheet-file.ts';
import { UserError } from '../setup/user-error.js';
import { formatTable, percent } from '../terminal/table.ts';
import type { Simulation, SimulationReport } from './simulation.ts';

interface Options {
  readonly content?: string;
  readonly campaign?: CampaignName;
}

async function readFolder(folder: string): Promise<ContentFiles> {
  try {
    const sheets = readdirSync(folder).filter((name) => name.endsWith('.csv'));
    return Object.fromEntries(
      await Promise.all(sheets.map(async (name) => [name, await readSheetFile(join(folder, name))])),
    );
  } catch (error) {
    throw new UserError(`Cannot read the sheets in ${folder}: ${(error as Error).message}`);
  }
}

function byPolicy<Value>(valueOf: (policy: Policy) => Value): Record<Policy, Value> {
  return Object.fromEntries(POLICIES.map((policy) => [policy, valueOf(policy)])) as Record<Policy, Value>;
}

function tally(names: readonly string[], known: readonly string[] = []): Record<string, number> {
  const counts = Object.fromEntries(known.map((name) => [name, 0]));
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

function report(
  catalogue: readonly Ending[],
  outcomes: Record<Policy, Outcome[]>,
  about: object,
): SimulationReport {
  const ids = catalogue.map(({ id }) => id);
  const endingsOf = (runs: Outcome[]): Record<string, number> =>
    tally(
      runs.map(({ ending }) => ending.id),
      ids,
    );
  const losses = (policy: Policy): Outcome[] => outcomes[policy].filter(({ fate }) => fate !== 'survival');
  const winRate = byPolicy(
    (policy) => (outcomes[policy].length - losses(policy).length) / outcomes[policy].length,
  );
  const endingsByPolicy = byPolicy((policy) => endingsOf(outcomes[policy]));
  const skilledDefeats = tally(losses('skilled').map(({ fate }) => fate));
  const defeatShares = Object.entries(skilledDefeats)
    .sort(([, a], [, b]) => b - a)
    .map(([fate, count]) => [fate, percent(count / losses('skilled').length)]);
  return {
    json: {
      ...about,
      winRate,
      endings: endingsOf(Object.values(outcomes).flat()),
      endingsByPolicy,
      skilledDefeats,
    },
    text: [
      formatTable(
        ['', ...POLICIES],
        [
          ['win rate', ...POLICIES.map((policy) => percent(winRate[policy]))],
          ...ids.map((id) => [id, ...POLICIES.map((policy) => String(endingsByPolicy[policy][id]))]),
        ],
      ),
      formatTable(['skilled defeats', 'share'], defeatShares),
    ].join('\n\n'),
  };
}

function simulationOf<
  Content extends { readonly endings: readonly Ending[] },
  Run extends { readonly seed: string; readonly outcome: Outcome | null },
  Command extends { readonly type: string },
  View extends { readonly legal: readonly Command[] },
>(ruleset: Ruleset<Content, Run, Command, View>, ...options: Option[]): Simulation<Options> {
  return {
    name: ruleset.name,
    description: `Project SS, ${ruleset.name} ruleset: win rates and endings for four policies`,
    defaultGames: 500,
    options: [
      new Option('--content <folder>', 'sheets to use in place of those of the same name'),
      ...options,
    ],
    async run({ games, seed, options: { content: folder, campaign }, onProgress }) {
      const content = ruleset.read({ ...SHEETS, ...(folder && (await readFolder(folder))) });
      if (!content.ok)
        throw new UserError(content.error.map((problem) => describeProblem(problem).en).join('\n'));
      let played = 0;
      const outcomes = byPolicy((policy) =>
        Array.from({ length: games }, (_, game) => {
          const { outcome } = playOut(
            ruleset,
            ruleset.start(content.value, `${seed}/${game}`, { campaign }),
            policy,
          );
          onProgress((played += 1), games * POLICIES.length);
          return outcome;
        }),
      );
      return report(content.value.endings, outcomes, { games, seed });
    },
  };
}

const CAMPAIGNS: readonly CampaignName[] = ['standard', 'long'];

export const directorate = simulationOf(
  DIRECTORATE,
  new Option('--campaign <name>', 'how long the story runs').choices(CAMPAIGNS).default('standard'),
);
export const mysteries = simulationOf(MYSTERIES);
