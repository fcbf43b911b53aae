import * as z from 'zod/mini';
import type { Score } from '../solo/ruleset.ts';
import { bilingual, id, positive } from './fields.ts';
import { deathSchema, tallySchema, type Run } from './state.ts';

export const summarySchema = z.object({
  character: id,
  name: bilingual,
  stage: positive,
  death: z.nullable(deathSchema),
  tally: tallySchema,
});
export type RunSummary = z.infer<typeof summarySchema>;

/** A champion has their ending at once, and their summary follows them through endless play. */
export function score({ hero, stage, scene, tally, champion }: Run): Score<RunSummary> {
  const death = scene.kind === 'over' ? scene.death : null;
  const summary = { character: hero.character, name: hero.name, stage, death, tally };
  if (champion) return { ending: 'champion', summary };
  if (scene.kind !== 'over') return { ending: null, summary };
  return { ending: death ? 'fallen' : 'retired', summary };
}

export function outlasts(summary: RunSummary, other: RunSummary): boolean {
  return (summary.stage - other.stage || summary.tally.turns - other.tally.turns) > 0;
}
