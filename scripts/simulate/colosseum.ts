import {
  ACTIONS,
  play,
  POLICIES,
  RISKS,
  standardContent,
  start,
  type Content,
  type Policy,
} from '@food-chain/rules-engine/colosseum';
import { UserError } from '../setup/user-error.js';
import type { Simulation } from './simulation.ts';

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

function checkedContent(): Content {
  try {
    return standardContent();
  } catch (problems) {
    throw new UserError((problems as Error).message);
  }
}

function playOnce(content: Content, seed: string, character: string, policy: Policy): Played {
  const started = start(content, seed, character);
  if (!started.ok) throw new Error(started.error);
  const [bets, intents, fightLengths]: [string[], string[], number[]] = [[], [], []];
  let last = started.value;
  for (const { before, command, run, beats } of play(content, last, policy)) {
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
  const depth = last.champion ? [...play(content, last, policy)].at(-1)?.run.stage : undefined;
  return { character, won: last.champion, stage: last.stage, depth, killer, bets, intents, fightLengths };
}

const share = (part: number, whole: number): number => Number((part / Math.max(1, whole)).toFixed(4));
const winRate = (runs: readonly Played[]): number => share(runs.filter(({ won }) => won).length, runs.length);

function mapValues<From, To>(record: Record<string, From>, to: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, to(value)]));
}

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
const percent = (rate = 0): string => `${(rate * 100).toFixed(1)}%`;
const row = (label: string, cells: readonly string[]): string =>
  label.padEnd(14) + cells.map((cell) => cell.padStart(14)).join('');

export const colosseum: Simulation = {
  name: 'colosseum',
  description: "Colosseum's Choice: each policy plays N runs, taking the characters in turn",
  defaultGames: 600,
  run({ games, seed, onProgress }) {
    const content = checkedContent();
    const characters = content.characters.map(({ id }) => id);
    let done = 0;
    const played = mapValues<Policy, Played[]>(POLICIES, (policy) =>
      Array.from({ length: games }, (_, game) => {
        onProgress(++done, games * Object.keys(POLICIES).length);
        return playOnce(content, `${seed}:${game}`, characters[game % characters.length] ?? '', policy);
      }),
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
    const text = [
      `${games} runs a policy, seed ${seed}`,
      '',
      row('policy', ['wins', ...characters, 'median stage', 'turns a fight']),
      ...Object.keys(POLICIES).map((policy) =>
        row(policy, [
          percent(json.winRate[policy]),
          ...characters.map((id) => percent(json.winRateByCharacter[policy]?.[id])),
          String(json.medianStage[policy]),
          json.turnsPerFight[policy]?.toFixed(1) ?? '',
        ]),
      ),
      '',
      row('bets', BET_KINDS),
      row(
        'skilled',
        BET_KINDS.map((kind) => percent(json.bets.skilled?.[kind])),
      ),
    ];
    return { json, text: text.join('\n') };
  },
};
