import * as z from 'zod/mini';
import type { SoloGame } from '../core/index.ts';
import { bilingual, id, positive } from './fields.ts';
import { deathSchema, runSchema, tallySchema, type Run } from './state.ts';

const summarySchema = z.object({
  character: id,
  name: bilingual,
  stage: positive,
  death: z.nullable(deathSchema),
  tally: tallySchema,
});

export type RunSummary = z.infer<typeof summarySchema>;

export function summarize({ hero, stage, scene, tally }: Run): RunSummary {
  const death = scene.kind === 'over' ? scene.death : null;
  return { character: hero.character, name: hero.name, stage, death, tally };
}

export const COLOSSEUM: SoloGame<Run, RunSummary> = {
  id: 'colosseum',
  version: 1,
  run: runSchema,
  summary: summarySchema,
  // A champion's record is made at once, and follows them through endless play.
  conclude(run) {
    if (run.champion) return { ending: 'champion', summary: summarize(run) };
    if (run.scene.kind !== 'over') return null;
    return { ending: run.scene.death ? 'fallen' : 'retired', summary: summarize(run) };
  },
  outlasts: (summary, other) => (summary.stage - other.stage || summary.tally.turns - other.tally.turns) > 0,
};
