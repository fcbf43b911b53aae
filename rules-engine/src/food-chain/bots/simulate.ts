import type { DeathCause } from '../model/ability-types.ts';
import type { RoleId, Ruleset } from '../model/ruleset.ts';
import { DEATH_CAUSES } from '../rules/verdict.ts';
import { standings, type Standing } from '../rules/victory.ts';
import { playUntil } from '../table/play.ts';
import { openTable } from '../table/table.ts';
import { takeRandomTurn } from './act/random-player.ts';
import { takeTurn, type TakeTurn } from './bot.ts';

export interface SimulationRequest {
  readonly ruleset: Ruleset;
  readonly games: number;
  readonly seed: string;
  /** Also plays every game once more for each role, with a random player in that role's seat. */
  readonly againstRandom?: boolean;
  readonly onProgress?: (done: number, total: number) => void;
}

/** Shares of all games, from 0 to 1. Each of the two adds up to the share in which the role died. */
export interface DeathRates {
  /** From round 1. */
  readonly byRound: readonly number[];
  readonly byCause: Readonly<Record<DeathCause, number>>;
}

export interface Balance {
  readonly games: number;
  readonly winRate: Readonly<Record<RoleId, number>>;
  readonly deaths: Readonly<Record<RoleId, DeathRates>>;
  readonly randomWinRate?: Readonly<Record<RoleId, number>>;
}

interface Tally {
  wins: number;
  randomWins: number;
  readonly byRound: number[];
  readonly byCause: Record<DeathCause, number>;
}

/** Plays whole games between bots at the real table. The same request gives the same result. */
export function simulate({ ruleset, games, seed, againstRandom, onProgress }: SimulationRequest): Balance {
  if (!Number.isInteger(games) || games < 1) throw new RangeError('A simulation plays at least one game');
  const tallies = new Map(ruleset.roles.map(({ id }) => [id, emptyTally(ruleset)]));

  for (let game = 1; game <= games; game++) {
    const play = (randomRole: RoleId | null): Standing[] => playOut(ruleset, `${seed}:${game}`, randomRole);
    for (const [index, { role, won, death }] of play(null).entries()) {
      const tally = tallies.get(role) ?? emptyTally(ruleset);
      if (won) tally.wins++;
      if (againstRandom && play(role)[index]?.won) tally.randomWins++;
      if (!death) continue;
      tally.byRound[death.round - 1] = (tally.byRound[death.round - 1] ?? 0) + 1;
      tally.byCause[death.cause]++;
    }
    onProgress?.(game, games);
  }

  const byRole = <Value>(read: (tally: Tally) => Value): Record<RoleId, Value> =>
    Object.fromEntries([...tallies].map(([id, tally]) => [id, read(tally)]));
  return {
    games,
    winRate: byRole(({ wins }) => wins / games),
    deaths: byRole(({ byRound, byCause }) => ({
      byRound: byRound.map((count) => count / games),
      byCause: forEachCause((cause) => byCause[cause] / games),
    })),
    ...(againstRandom && { randomWinRate: byRole(({ randomWins }) => randomWins / games) }),
  };
}

function emptyTally({ settings }: Ruleset): Tally {
  const byRound = Array.from({ length: settings.rounds }, () => 0);
  return { wins: 0, randomWins: 0, byRound, byCause: forEachCause(() => 0) };
}

function forEachCause(valueOf: (cause: DeathCause) => number): Record<DeathCause, number> {
  return Object.fromEntries(DEATH_CAUSES.map((cause) => [cause, valueOf(cause)])) as Record<
    DeathCause,
    number
  >;
}

/** With no person to wait for, a table runs to its end in one call. */
function playOut(ruleset: Ruleset, seed: string, randomRole: RoleId | null): Standing[] {
  const play: TakeTurn = (bot, senses, ...rest) =>
    (senses.view.me.role === randomRole ? takeRandomTurn : takeTurn)(bot, senses, ...rest);
  return standings(playUntil(openTable({ ruleset, seed, people: [], at: 0 }), 0, 0, play).game);
}
