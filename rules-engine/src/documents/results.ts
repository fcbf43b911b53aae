import type { RoleId } from '../food-chain/index.ts';
import type { Tally } from './players.ts';

export const resultsPath = (rulesetHash: string): string => `results/${rulesetHash}`;

export const RESULTS_VERSION = 1;

/**
 * People's real results under one ruleset. Bots' seats, leavers, practice, and rooms that changed the three
 * switches are left out.
 */
export interface ResultsDoc {
  readonly version: typeof RESULTS_VERSION;
  readonly games: number;
  readonly roles: Readonly<Record<RoleId, Tally>>;
}
