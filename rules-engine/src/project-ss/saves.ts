import * as z from 'zod';
import type { SoloGame } from '../core/index.ts';
import { directorateSchema, type Directorate } from './directorate/state.ts';
import { mysteriesSchema, type Mysteries } from './mysteries/state.ts';
import { bilingualSchema, countSchema } from './vocabulary.ts';
import { FATES } from './world.ts';

const summarySchema = z.object({
  fate: z.enum(FATES),
  title: bilingualSchema,
  week: countSchema,
  turn: countSchema,
  campaign: z.string().optional(),
});
export type RunSummary = z.infer<typeof summarySchema>;

function conclude(run: Directorate | Mysteries): { ending: string; summary: RunSummary } | null {
  if (!run.outcome) return null;
  const { fate, ending } = run.outcome;
  const summary = { fate, title: ending.title, week: run.week, turn: run.turn };
  return {
    ending: ending.id,
    summary: 'campaign' in run ? { ...summary, campaign: run.campaign.name } : summary,
  };
}

/** A run with neither a card nor a council would have no move. */
function canGoOn({ desk, council, outcome }: Directorate | Mysteries): boolean {
  return outcome !== null || (desk === null) !== (council === null);
}

export const DIRECTORATE_SAVE: SoloGame<Directorate, RunSummary> = {
  id: 'project-ss-directorate',
  version: 1,
  run: directorateSchema.refine(canGoOn),
  summary: summarySchema,
  conclude,
};

export const MYSTERIES_SAVE: SoloGame<Mysteries, RunSummary> = {
  id: 'project-ss-mysteries',
  version: 1,
  run: mysteriesSchema.refine(canGoOn),
  summary: summarySchema,
  conclude,
};
