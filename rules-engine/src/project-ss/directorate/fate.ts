import { chooseEnding } from '../endings.ts';
import { FULL, LETHAL_GAUGES } from '../vocabulary.ts';
import type { Fate } from '../world.ts';
import { facts } from './facts.ts';
import { stage } from './resources.ts';
import type { Directorate } from './state.ts';

const LAST_CALM_STAGE = 3;

/** The first fate stands, so a collapse is never overturned by a victory in the same action. */
export function end(run: Directorate, fate: Fate): void {
  run.outcome ??= chooseEnding(run.content.endings, fate, facts(run), run.seenEndings);
}

/** Ends the run if a lethal gauge is full. Only an approval, which passes `before`, can be irreversible. */
export function collapse(run: Directorate, before?: Directorate['stats']): void {
  const full = LETHAL_GAUGES.filter((gauge) => run.stats[gauge] >= FULL);
  if (before && full.some((gauge) => stage(before[gauge]) <= LAST_CALM_STAGE)) end(run, 'irreversible');
  if (full[0]) end(run, full[0]);
}
