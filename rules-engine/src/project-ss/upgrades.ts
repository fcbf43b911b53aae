import * as z from 'zod';

const currentV1 = z.looseObject({ runId: z.string(), run: z.looseObject({}) });
const recordV1 = z.looseObject({ runId: z.string(), summary: z.looseObject({}) });

/** Version 1 held the content inside the run, and the only chronicle was that of the current run. */
function fromVersion1(save: { current?: unknown; history?: unknown }): object {
  const current = currentV1.safeParse(save.current).data;
  if (!current) return save;
  const { content, ...run } = current.run;
  const withChronicle = (entry: unknown): unknown => {
    const record = recordV1.safeParse(entry).data;
    if (record?.runId !== current.runId || !run.outcome || record.summary.turn !== run.turn) return entry;
    return { ...record, summary: { ...record.summary, chronicle: run.chronicle } };
  };
  const history = Array.isArray(save.history) ? save.history.map(withChronicle) : save.history;
  return { ...save, current: { ...current, run, content }, history };
}

export const UPGRADES = { 1: fromVersion1 };
