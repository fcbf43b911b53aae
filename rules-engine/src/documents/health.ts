import * as z from 'zod/mini';
import type { Moment } from '../food-chain/index.ts';
import { defineFormat } from './format.ts';

export const HEALTH_KEPT_DAYS = 90;

export interface SweepDoc {
  readonly at: Moment;
  /** The steps that failed this time. */
  readonly failed: readonly string[];
  /** The latest sweep in which any did. */
  readonly lastFailure: { readonly at: Moment; readonly steps: readonly string[] } | null;
  /** Null if they could not be counted. */
  readonly games: { readonly running: number; readonly overdue: number } | null;
}

export const LAST_SWEEP = defineFormat<SweepDoc, []>({
  path: () => 'health/sweep',
  version: 1,
  schema: z.object({
    at: z.number(),
    failed: z.array(z.string()),
    lastFailure: z.nullable(z.object({ at: z.number(), steps: z.array(z.string()) })),
    games: z.nullable(z.object({ running: z.int(), overdue: z.int() })),
  }),
});

const counter = z._default(z.number(), 0);
const startCounts = {
  games: counter,
  /** One for each person in each game. */
  seats: counter,
  /** Each person once a day. */
  people: counter,
};

/** A day's counters, by its number in Korea. */
export const HEALTH_DAY = defineFormat({
  path: (day: number) => `health/day-${day}`,
  version: 1,
  schema: z.object({
    ...startCounts,
    /** For how long any game was running, and so an instance was awake. */
    busyMs: counter,
    /** How many commands were answered, by the hour's number and then by the top of a band of `DELAY_BANDS`. */
    delays: z._default(z.record(z.string(), z.record(z.string(), z.number())), {}),
  }),
});

export const NEW_STARTS_PATH = 'newStarts';

/** One game that the sweep has yet to add to its day. No document is written by every game. */
export const NEW_START = defineFormat({
  path: (gameId: string) => `${NEW_STARTS_PATH}/${gameId}`,
  version: 1,
  schema: z.object({ day: z.int(), ...startCounts }),
});
