import { required } from '../../core/index.ts';
import type { DeathCause } from '../model/ability-types.ts';
import type { Game } from '../model/game.ts';
import type { RoleId, Ruleset } from '../model/ruleset.ts';
import { DEATH_CAUSES } from '../rules/verdict.ts';
import { standings } from '../rules/victory.ts';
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
  /** Of the rounds that living players began, the share in which they had their area to themselves. */
  readonly aloneShare: number;
  /** The mean number of deaths in each round, from round 1, of any cause. */
  readonly deathsByRound: readonly number[];
  /** The share of games in which an attack killed its target. */
  readonly gamesWithAKill: number;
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
  return new Simulation(ruleset, seed, { againstRandom }).play(games, (done) => onProgress?.(done, games));
}

/** A simulation in batches. Its figures depend only on how many games have been played in all. */
export class Simulation {
  readonly #ruleset: Ruleset;
  readonly #seed: string;
  readonly #againstRandom: boolean;
  readonly #tallies: ReadonlyMap<RoleId, Tally>;
  #games = 0;
  #gamesWithAKill = 0;
  #roundsLived = 0;
  #roundsAlone = 0;

  constructor(ruleset: Ruleset, seed: string, { againstRandom = false }: { againstRandom?: boolean } = {}) {
    this.#ruleset = ruleset;
    this.#seed = seed;
    this.#againstRandom = againstRandom;
    this.#tallies = new Map(ruleset.roles.map(({ id }) => [id, emptyTally(ruleset)]));
  }

  /** Plays so many more games, and gives the figures of all so far. */
  play(games: number, afterEach?: (done: number) => void): Balance {
    if (!Number.isInteger(games) || games < 1) throw new RangeError('A simulation plays at least one game');
    for (let done = 1; done <= games; done++) {
      this.#playOne(`${this.#seed}:${++this.#games}`);
      afterEach?.(done);
    }
    return this.#figures();
  }

  #playOne(seed: string): void {
    const game = playOut(this.#ruleset, seed, null);
    for (const [index, { role, won, death }] of standings(game).entries()) {
      const tally = required(this.#tallies.get(role), 'role');
      if (won) tally.wins++;
      if (this.#againstRandom && standings(playOut(this.#ruleset, seed, role))[index]?.won)
        tally.randomWins++;
      if (!death) continue;
      tally.byRound[death.round - 1] = (tally.byRound[death.round - 1] ?? 0) + 1;
      tally.byCause[death.cause]++;
    }
    if (game.players.some(({ death }) => death?.cause === 'eaten')) this.#gamesWithAKill++;
    for (const { event } of game.log) {
      if (event.type !== 'arrived') continue;
      this.#roundsLived += event.company.length;
      if (event.company.length === 1) this.#roundsAlone++;
    }
  }

  #figures(): Balance {
    const games = this.#games;
    const byRole = <Value>(read: (tally: Tally) => Value): Record<RoleId, Value> =>
      Object.fromEntries([...this.#tallies].map(([id, tally]) => [id, read(tally)]));
    const deathsIn = (round: number): number =>
      [...this.#tallies.values()].reduce((sum, { byRound }) => sum + (byRound[round] ?? 0), 0);
    return {
      games,
      winRate: byRole(({ wins }) => wins / games),
      deaths: byRole(({ byRound, byCause }) => ({
        byRound: byRound.map((count) => count / games),
        byCause: forEachCause((cause) => byCause[cause] / games),
      })),
      aloneShare: this.#roundsAlone / this.#roundsLived,
      deathsByRound: Array.from(
        { length: this.#ruleset.settings.rounds },
        (_, round) => deathsIn(round) / games,
      ),
      gamesWithAKill: this.#gamesWithAKill / games,
      ...(this.#againstRandom && { randomWinRate: byRole(({ randomWins }) => randomWins / games) }),
    };
  }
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
function playOut(ruleset: Ruleset, seed: string, randomRole: RoleId | null): Game {
  const play: TakeTurn = (bot, senses, ...rest) =>
    (senses.view.me.role === randomRole ? takeRandomTurn : takeTurn)(bot, senses, ...rest);
  return playUntil(openTable({ ruleset, seed, people: [], at: 0 }), 0, 0, play).game;
}
