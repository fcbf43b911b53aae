import { continues, type SoloTypes } from '@food-chain/rules-engine/solo';
import type { ListedRun } from './parts.ts';

export interface Settled<T extends SoloTypes> {
  /** The run that this device goes on with. */
  readonly kept: ListedRun<T> | null;
  /** Earlier states of it, which nobody needs. */
  readonly outgrown: readonly ListedRun<T>[];
  /** Runs with progress that it lacks. Only the player can choose between them. */
  readonly rivals: readonly ListedRun<T>[];
}

/** `own` is null if this device has no run in progress, or none that another device has not since taken over. */
export function settleRuns<T extends SoloTypes>(
  own: ListedRun<T> | null,
  others: readonly ListedRun<T>[],
): Settled<T> {
  const [first, ...rest] = own ? [own, ...others] : others;
  if (!first) return { kept: null, outgrown: [], rivals: [] };
  const isAhead = (run: ListedRun<T>, of: ListedRun<T>): boolean =>
    continues(run.saved, of.saved) && !continues(of.saved, run.saved);
  const kept = rest.reduce((best, run) => (isAhead(run, best) ? run : best), first);
  const left = [first, ...rest].filter((run) => run !== kept);
  const outgrown = left.filter((run) => continues(kept.saved, run.saved));
  return { kept, outgrown, rivals: left.filter((run) => !outgrown.includes(run)) };
}
