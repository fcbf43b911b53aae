import type { RoleId, Ruleset } from '@food-chain/rules-engine/food-chain';
import { Simulation } from '@food-chain/rules-engine/food-chain/bots';

export interface Measurement {
  readonly winRate: Readonly<Record<RoleId, number>>;
  /** How far a rate may still move as more games are played. The last measurement has 0. */
  readonly doubt: number;
}

/** A win rate is then right to about four points. */
const GAMES = 600;
const BATCH = 50;

addEventListener('message', ({ data }: MessageEvent<Ruleset>) => {
  const simulation = new Simulation(data, '1');
  for (let games = BATCH; games <= GAMES; games += BATCH) {
    const doubt = games < GAMES ? 1 / Math.sqrt(games) : 0;
    postMessage({ winRate: simulation.play(BATCH).winRate, doubt } satisfies Measurement);
  }
});
