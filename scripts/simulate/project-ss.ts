import { basename } from 'node:path';
import { Option } from 'commander';
import SHEETS from '@food-chain/rules-engine/content/project-ss/sheets.js';
import { required } from '@food-chain/rules-engine/core';
import {
  DIRECTORATE,
  MYSTERIES,
  type CampaignName,
  type Ending,
  type Outcome,
  type ProjectSsTypes,
} from '@food-chain/rules-engine/project-ss';
import { playOut, type SoloRuleset } from '@food-chain/rules-engine/solo';
import { refusal } from '../files/text-file.ts';
import { formatTable, percent } from '../terminal/table.ts';
import { readDrafts } from './draft-sheets.ts';
import type { Simulation, SimulationReport } from './simulation.ts';
import { checkedContent, mapValues, playEachPolicy } from './solo.ts';

interface Options {
  readonly content?: string;
  readonly campaign?: CampaignName;
}

function tally(names: readonly string[], known: readonly string[] = []): Record<string, number> {
  const counts = new Map(known.map((name) => [name, 0]));
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Object.fromEntries(counts);
}

function report(
  catalogue: readonly Ending[],
  outcomes: Record<string, Outcome[]>,
  about: object,
): SimulationReport {
  const ids = catalogue.map(({ id }) => id);
  const endingsOf = (runs: Outcome[]): Record<string, number> =>
    tally(
      runs.map(({ ending }) => ending.id),
      ids,
    );
  const losses = (runs: Outcome[] = []): Outcome[] => runs.filter(({ fate }) => fate !== 'survival');
  const winRate = mapValues(outcomes, (runs) => (runs.length - losses(runs).length) / runs.length);
  const endingsByPolicy = mapValues(outcomes, endingsOf);
  const skilledDefeats = tally(losses(outcomes.skilled).map(({ fate }) => fate));
  const defeatShares = Object.entries(skilledDefeats)
    .sort(([, a], [, b]) => b - a)
    .map(([fate, count]) => [fate, percent(count / losses(outcomes.skilled).length)]);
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
        ['', ...Object.keys(outcomes)],
        [
          ['win rate', ...Object.values(winRate).map((rate) => percent(rate))],
          ...ids.map((id) => [id, ...Object.values(endingsByPolicy).map((counts) => String(counts[id]))]),
        ],
      ),
      formatTable(['skilled defeats', 'share'], defeatShares),
    ].join('\n\n'),
  };
}

/** The paths and texts of the folder's sheets that this ruleset reads. There must be at least one. */
async function draftsFor(
  ruleset: string,
  folder: string,
): Promise<Record<string, { path: string; text: string }>> {
  const isOwn = (name: string): boolean => name.startsWith(ruleset) || name === 'factions.csv';
  const drafts = [...(await readDrafts(folder, Object.keys(SHEETS)))].filter(([name]) => isOwn(name));
  if (drafts.length > 0) return Object.fromEntries(drafts);
  const names = Object.keys(SHEETS).filter(isOwn).join(', ');
  throw refusal(folder, {
    ko: `이 규칙의 시트가 하나도 없습니다. 쓸 수 있는 이름: ${names}.`,
    en: `The folder has none of this ruleset's sheets: ${names}.`,
  });
}

function simulationOf<T extends ProjectSsTypes>(
  ruleset: SoloRuleset<T>,
  ...options: Option[]
): Simulation<Options> {
  return {
    name: ruleset.name,
    description: `Project SS, ${ruleset.name} ruleset: win rates and endings for four policies`,
    defaultGames: 500,
    options: [
      new Option('--content <folder>', 'sheets to use in place of those of the same name'),
      ...options,
    ],
    async run({ games, seed, options: { content: folder, campaign }, onProgress }) {
      const drafts = folder === undefined ? {} : await draftsFor(ruleset.name, folder);
      const files = { ...SHEETS, ...mapValues(drafts, ({ text }) => text) };
      const content = checkedContent(
        ruleset,
        files,
        mapValues(drafts, ({ path }) => basename(path)),
      );
      const outcomes = playEachPolicy(ruleset, games, onProgress, (policy, game) => {
        const started = ruleset.start(content, `${seed}/${game}`, { campaign });
        if (!started.ok) throw new Error(started.error);
        return required(playOut(ruleset, content, started.value, policy).outcome, 'ending');
      });
      const { json, text } = report(content.endings, outcomes, { games, seed });
      const used = Object.entries(drafts).map(([name, { path }]) => `Using ${path} as ${name}\n`);
      return { json, text: [...used, text].join('') };
    },
  };
}

const CAMPAIGNS: readonly CampaignName[] = ['standard', 'long'];

export const directorate = simulationOf(
  DIRECTORATE,
  new Option('--campaign <name>', 'how long the story runs').choices(CAMPAIGNS).default('standard'),
);
export const mysteries = simulationOf(MYSTERIES);
