import type { Ruleset } from '@food-chain/rules-engine/food-chain';
import { Simulation } from '@food-chain/rules-engine/food-chain/bots';

/** A win rate is then right to about four points. */
const GAMES = 600;

addEventListener('message', ({ data }: MessageEvent<Ruleset>) =>
  postMessage(new Simulation(data, '1').play(GAMES).winRate),
);
