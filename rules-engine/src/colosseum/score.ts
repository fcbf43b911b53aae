import * as z from 'zod/mini';
import type { Score, Standing } from '../solo/ruleset.ts';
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

/** By stage, and within a stage by turns. */
export function reach({ stage, tally }: RunSummary): number {
  return stage * 1e6 + tally.turns;
}

const POINTS = { stage: 100, champion: 1000, turnsToBeat: 1000 };

export function standing({ stage, champion, tally }: Run): Standing {
  if (!champion) return { points: POINTS.stage * (stage - 1), won: false };
  const haste = Math.max(0, POINTS.turnsToBeat - tally.turns);
  return { points: POINTS.stage * stage + POINTS.champion + haste, won: true };
}
