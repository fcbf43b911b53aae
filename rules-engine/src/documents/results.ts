import * as z from 'zod/mini';
import type { RoleId } from '../food-chain/index.ts';
import { idField } from './fields.ts';
import { defineFormat } from './format.ts';
import type { Tally } from './players.ts';

export const resultsPath = (rulesetHash: string): string => `results/${rulesetHash}`;

/**
 * People's real results under one ruleset. Bots' seats, leavers, practice, and rooms that changed the three
 * switches are left out.
 */
export interface ResultsDoc {
  readonly version: number;
  readonly games: number;
  readonly roles: Readonly<Record<RoleId, Tally>>;
}

export const RESULTS = defineFormat<ResultsDoc, [rulesetHash: string]>({
  path: resultsPath,
  version: 1,
  schema: z.object({
    version: z.int(),
    games: z.int(),
    roles: z.record(z.string(), z.object({ games: z.int(), wins: z.int() })),
  }),
});

export const NEW_RESULTS_PATH = 'newResults';

/** One game's results, until the sweep adds them to its ruleset's. So no two games write the same document. */
export const NEW_RESULT = defineFormat({
  path: (gameId: string) => `${NEW_RESULTS_PATH}/${gameId}`,
  version: 1,
  schema: z.object({ rulesetHash: idField, won: z.record(z.string(), z.boolean()) }),
});
