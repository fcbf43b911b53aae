import type { Pace } from '../food-chain/index.ts';

export const PACES = ['quick', 'rulebook', 'relaxed', 'custom'] as const;

/** A host's own lengths, in seconds. Without one for blame time, it lasts until the host moves on. */
export interface Timers {
  readonly meetingSeconds: number;
  readonly moveSeconds: number;
  readonly roundSeconds: number;
  readonly blameSeconds: number | null;
}

export interface PaceChoice {
  readonly pace: (typeof PACES)[number];
  /** They count only at the `custom` pace. */
  readonly timers: Timers;
}

export const TIMER_RANGES = {
  meetingSeconds: { least: 15, most: 300 },
  moveSeconds: { least: 5, most: 60 },
  roundSeconds: { least: 15, most: 300 },
  blameSeconds: { least: 5, most: 300 },
} as const;

export const DEFAULT_TIMERS: Timers = {
  meetingSeconds: 90,
  moveSeconds: 10,
  roundSeconds: 60,
  blameSeconds: null,
};

/** A blame time that waits for the host still ends after this long, so that a game ends with nobody online. */
export const HELD_BLAME_SECONDS = 600;

const PRESETS = {
  quick: { meetingSeconds: 40, moveSeconds: 8, roundSeconds: 30, blameSeconds: 15 },
  relaxed: { meetingSeconds: 180, moveSeconds: 20, roundSeconds: 120, blameSeconds: 60 },
} as const;

/** What a pace changes in the ruleset's own. Peeking opens within the meeting's first quarter. */
export function paceChanges({ pace, timers }: PaceChoice, published: Pace): Partial<Pace> {
  if (pace === 'rulebook') return {};
  const { meetingSeconds, moveSeconds, roundSeconds, blameSeconds } =
    pace === 'custom' ? timers : PRESETS[pace];
  return {
    meetingSeconds,
    peekOpensSeconds: Math.min(published.peekOpensSeconds, meetingSeconds / 4),
    moveSeconds,
    roundSeconds,
    blameSeconds: blameSeconds ?? HELD_BLAME_SECONDS,
  };
}

export function holdsBlame({ pace, timers }: PaceChoice): boolean {
  return pace === 'custom' && timers.blameSeconds === null;
}
