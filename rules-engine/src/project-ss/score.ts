import * as z from 'zod';
import type { Score } from '../solo/ruleset.ts';
import { entrySchema } from './chronicle.ts';
import { campaignNameSchema, type DirectorateRun } from './directorate/state.ts';
import type { MysteriesRun } from './mysteries/state.ts';
import { bilingualSchema, countSchema } from './vocabulary.ts';
import { FATES } from './world.ts';

export const summarySchema = z.object({
  /** Both are null for a run that was abandoned. */
  fate: z.enum(FATES).nullable(),
  title: bilingualSchema.nullable(),
  week: countSchema,
  turn: countSchema,
  campaign: campaignNameSchema.optional(),
  /** Null for a run that ended before chronicles were kept. */
  chronicle: z.array(entrySchema).nullable().default(null),
});
export type RunSummary = z.infer<typeof summarySchema>;

export function score(run: DirectorateRun | MysteriesRun): Score<RunSummary> {
  const { outcome, week, turn, chronicle } = run;
  const summary = {
    fate: outcome?.fate ?? null,
    title: outcome?.ending.title ?? null,
    week,
    turn,
    chronicle,
  };
  return {
    ending: outcome?.ending.id ?? null,
    summary: 'campaign' in run ? { ...summary, campaign: run.campaign.name } : summary,
  };
}
