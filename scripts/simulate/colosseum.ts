import {
  ACTIONS,
  COLOSSEUM,
  RISKS,
  STANDARD_FILES,
  start,
  type ColosseumTypes,
  type Content,
} from '@food-chain/rules-engine/colosseum';
import { play, playOut, type Policy } from '@food-chain/rules-engine/solo';
import { formatTable, percent } from '../terminal/table.ts';
import type { Simulation } from './simulation.ts';
import { checkedContent, mapValues, playEachPolicy } from './solo.ts';

interface Played {
  readonly character: string;
  readonly won: boolean;
  readonly stage: number;
  /** Where a champion fell in endless play. */
  readonly depth: number | undefined;
  readonly killer: string | undefined;
  readonly bets: readonly string[];
  readonly intents: readonly string[];
  readonly fightLengths: readonly number[];
}

function playOnce(content: Content, seed: string, character: string, policy: Policy<ColosseumTypes>): Played {
  const started = start(content, seed, character);
  if (!started.ok) throw new Error(started.error);
  const [bets, intents, fightLengths]: [string[], string[], number[]] = [[], [], []];
  let last = started.value;
  for (const { before, command, run, beats } of play(COLOSSEUM, content, last, policy)) {
    if (command.type === 'bet' && before.scene.kind === 'battle') {
      bets.push(`${command.action}-${command.risk}`);
      intents.push(before.scene.battle.intent.action);
    }
    const end = beats.find(({ event }) => event.type === 'fall');
    if (end) fightLengths.push(end.battle.turn);
    last = run;
    if (run.champion) break;
  }
  const killer = last.scene.kind === 'over' ? last.scene.death?.enemy.en : undefined;
  const depth = last.champion ? playOut(COLOSSEUM, content, last, policy).stage : undefined;
  return { character, won: last.champion, stage: last.stage, depth, killer, bets, intents, fightLengths };
}

const share = (part: number, whole: number): number => Number((part / Math.max(1, whole)).toFixed(4));
const winRate = (runs: readonly Played[]): number => share(runs.filter(({ won }) => won).length, runs.length);

function shares(
  seen: readonly string[],
  kinds: readonly string[] = [...new Set(seen)].sort(),
): Record<string, number> {
  return Object.fromEntries(
    kinds.map((kind) => [kind, share(seen.filter((its) => its === kind).length, seen.length)]),
  );
}

function byCharacter(runs: readonly Played[]): Record<string, number> {
  const characters = [...new Set(runs.map(({ character }) => character))];
  return Object.fromEntries(
    characters.map((id) => [id, winRate(runs.filter((run) => run.character === id))]),
  );
}

function endlessDepth(runs: readonly Played[]): Record<'median' | 'p90' | 'deepest', number | null> {
  const depths = runs.flatMap(({ depth }) => depth ?? []).sort((a, b) => a - b);
  const at = (rank: number): number | null => depths[Math.floor((depths.length - 1) * rank)] ?? null;
  return { median: at(0.5), p90: at(0.9), deepest: at(1) };
}

const BET_KINDS = ACTIONS.flatMap((action) => RISKS.map((risk) => `${action}-${risk}`));

export const colosseum: Simulation = {
  name: 'colosseum',
  description: "Colosseum's Choice: each policy plays N runs, taking the characters in turn",
  defaultGames: 600,
  run({ games, seed, onProgress }) {
    const content = checkedContent(COLOSSEUM, STANDARD_FILES);
    const characters = content.characters.map(({ id }) => id);
    const played = playEachPolicy(COLOSSEUM, games, onProgress, (policy, game) =>
      playOnce(content, `${seed}:${game}`, characters[game % characters.length] ?? '', policy),
    );
    const lengths = mapValues(played, (runs) => runs.flatMap(({ fightLengths }) => fightLengths));
    const json = {
      games,
      seed,
      winRate: mapValues(played, winRate),
      winRateByCharacter: mapValues(played, byCharacter),
      medianStage: mapValues(
        played,
        (runs) => runs.map(({ stage }) => stage).sort((a, b) => a - b)[games >> 1],
      ),
      endlessStage: mapValues(played, endlessDepth),
      turnsPerFight: mapValues(lengths, (all) =>
        share(
          all.reduce((sum, turns) => sum + turns, 0),
          all.length,
        ),
      ),
      longestFight: mapValues(lengths, (all) => all.reduce((most, turns) => Math.max(most, turns), 0)),
      bets: mapValues(played, (runs) =>
        shares(
          runs.flatMap(({ bets }) => bets),
          BET_KINDS,
        ),
      ),
      enemyIntents: mapValues(played, (runs) =>
        shares(
          runs.flatMap(({ intents }) => intents),
          ACTIONS,
        ),
      ),
      killers: mapValues(played, (runs) => shares(runs.flatMap(({ killer }) => killer ?? []))),
    };
    const byPolicy = Object.keys(played).map((policy) => [
      policy,
      percent(json.winRate[policy] ?? 0),
      ...characters.map((id) => percent(json.winRateByCharacter[policy]?.[id] ?? 0)),
      String(json.medianStage[policy]),
      json.turnsPerFight[policy]?.toFixed(1) ?? '',
    ]);
    const text = [
      `${games} runs a policy, seed ${seed}`,
      formatTable(['policy', 'wins', ...characters, 'median stage', 'turns a fight'], byPolicy),
      formatTable(
        ['bets', ...BET_KINDS],
        [['skilled', ...BET_KINDS.map((kind) => percent(json.bets.skilled?.[kind] ?? 0))]],
      ),
    ];
    return { json, text: text.join('\n\n') };
  },
};
