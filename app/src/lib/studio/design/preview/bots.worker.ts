// Plays bots' games off the page's thread.
import type { Ruleset } from '@food-chain/rules-engine/food-chain';
import { Simulation, tune, type Balance, type Proposal } from '@food-chain/rules-engine/food-chain/bots';

export interface Job {
  /** Comes back with each report. */
  readonly id: string;
  readonly task: 'simulate' | 'tune';
  readonly ruleset: Ruleset;
  readonly games: number;
}

export type Report = { readonly id: string } & (
  | { readonly kind: 'figures'; readonly balance: Balance }
  | { readonly kind: 'progress'; readonly share: number }
  | { readonly kind: 'proposal'; readonly proposal: Proposal }
);

/** That of `/balance` and of `npm run simulate`, so that all three give the same figures. */
const SEED = '1';
/** A batch is bounded by time and not by games, so that a slow phone shows its first figures as soon as a desktop. */
const BATCH_MS = 400;
const GAMES_PER_PROGRESS = 25;

const report = (message: Report): void => postMessage(message);
let nextBatch: ReturnType<typeof setTimeout> | undefined;

/** Waits between batches, where a newer job can take its place. */
function playOn(job: Job, simulation: Simulation): void {
  const until = performance.now() + BATCH_MS;
  let balance = simulation.play(1);
  while (balance.games < job.games && performance.now() < until) balance = simulation.play(1);
  report({ id: job.id, kind: 'figures', balance });
  if (balance.games < job.games) nextBatch = setTimeout(playOn, 0, job, simulation);
}

function propose({ id, ruleset, games }: Job): void {
  const onProgress = (done: number, total: number): void => {
    if (done % GAMES_PER_PROGRESS === 0) report({ id, kind: 'progress', share: done / total });
  };
  report({ id, kind: 'proposal', proposal: tune({ ruleset, seed: SEED, games, onProgress }) });
}

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  clearTimeout(nextBatch);
  if (job.task === 'tune') propose(job);
  else playOn(job, new Simulation(job.ruleset, SEED));
});
