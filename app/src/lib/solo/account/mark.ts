import * as z from 'zod/mini';

/** Each unanswered call adds one. Forgetting one costs at most a needless question. */
const MOST_REPLACED = 150;

const markSchema = z.object({
  lastMet: z.nullable(z.object({ id: z.string(), endings: z.record(z.string(), z.int()) })),
  /** The parts that the account's copy had then. */
  known: z.array(z.string()),
  /** This device's run in progress, as the account last had it. */
  agreed: z.nullable(z.string()),
  /** Runs that the account may still have, and that this device has played on, ended or given up. */
  replaces: z.array(z.string()),
});

/** Where a save stands with the account's copy. Runs are named by their parts. */
export type Mark = z.infer<typeof markSchema>;

/** With no mark, all that the device has counts as news, which loses nothing. */
export function readMark(stored: unknown): Mark {
  return z.safeParse(markSchema, stored).data ?? { lastMet: null, known: [], agreed: null, replaces: [] };
}

export function replacing(mark: Mark, ...runs: (string | null)[]): Mark {
  const replaces = new Set([...mark.replaces, ...runs.filter((run) => run !== null)]);
  return { ...mark, replaces: [...replaces].slice(-MOST_REPLACED) };
}
