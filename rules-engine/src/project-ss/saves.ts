import * as z from 'zod';
import type { SoloGame } from '../core/index.ts';
import { DIRECTORATE_FATES } from './directorate/content.ts';
import { campaignNameSchema, directorateSchema, type Directorate } from './directorate/state.ts';
import { uncoveredFates } from './endings.ts';
import { MYSTERIES_FATES } from './mysteries/content.ts';
import { mysteriesSchema, type Mysteries } from './mysteries/state.ts';
import { bilingualSchema, countSchema } from './vocabulary.ts';
import { FATES, type Fate } from './world.ts';

const summarySchema = z.object({
  fate: z.enum(FATES),
  title: bilingualSchema,
  week: countSchema,
  turn: countSchema,
  campaign: campaignNameSchema.optional(),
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

/** What the shape alone cannot show: that the run has a move, and an ending for however it stops. */
function canGoOn(
  { desk, council, outcome, keywords, content }: Directorate | Mysteries,
  fates: readonly Fate[],
): boolean {
  return (
    (outcome !== null || (desk === null) !== (council === null)) &&
    keywords.every((keyword) => keyword in content.keywords) &&
    uncoveredFates(content.endings, fates).length === 0
  );
}

export const DIRECTORATE_SAVE: SoloGame<Directorate, RunSummary> = {
  id: 'project-ss-directorate',
  version: 1,
  run: directorateSchema.refine((run) => canGoOn(run, DIRECTORATE_FATES)),
  summary: summarySchema,
  conclude,
};

export const MYSTERIES_SAVE: SoloGame<Mysteries, RunSummary> = {
  id: 'project-ss-mysteries',
  version: 1,
  run: mysteriesSchema.refine((run) => canGoOn(run, MYSTERIES_FATES)),
  summary: summarySchema,
  conclude,
};
