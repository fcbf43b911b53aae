import { dayOf, HOUR_MS } from '../core/index.ts';
import { openOrNull } from '../documents/format.ts';
import { HEALTH_DAY, LAST_SWEEP, type SweepDoc } from '../documents/health.ts';
import { QUEUE_STATUS } from '../documents/lobby.ts';
import type { Moment } from '../food-chain/index.ts';

const DAYS_SHOWN = 7;
/** The sweep runs each minute. */
const SWEEP_LATE_MS = 3 * 60_000;
const SLOW_COMMAND_MS = 1000;
/** The top of each band, in milliseconds. The last also takes all that is slower. */
const DELAY_BANDS = [50, 100, 150, 200, 300, 500, 750, 1000, 2000, 5000, 10_000, 60_000] as const;

// From docs/performance.md: Firestore, calls and triggers for 1,000 games of 13, and an instance's hour.
const DOLLARS_A_SEAT = 6.44 / 1000 / 13;
const DOLLARS_AN_HOUR = 0.127;

export interface Delay {
  readonly commands: number;
  /** Half of the commands were answered within this, and 95% within the next. Both are tops of bands. */
  readonly medianMs: number;
  readonly p95Ms: number;
}

export interface HealthDay {
  /** Days since 1970, counted in Korea. */
  readonly day: number;
  readonly games: number;
  readonly people: number;
  readonly delay: Delay | null;
  readonly dollars: number;
}

export type Trouble = 'sweep-late' | 'sweep-failed' | 'games-overdue' | 'commands-slow';

export interface Health {
  readonly at: Moment;
  readonly troubles: readonly Trouble[];
  /** As the last sweep found them. */
  readonly games: SweepDoc['games'];
  readonly queue: { readonly waiting: number; readonly withBots: number };
  readonly sweep: Omit<SweepDoc, 'games'> | null;
  /** In this hour and the one before. */
  readonly delay: Delay | null;
  /** Today first. */
  readonly days: readonly HealthDay[];
}

export const hourOf = (moment: Moment): number => Math.floor(moment / HOUR_MS);

export function delayBandOf(delayMs: number): number {
  return DELAY_BANDS.find((top) => delayMs <= top) ?? Math.max(...DELAY_BANDS);
}

/** Every document that `healthOf` needs, in its order. */
export function healthPaths(now: Moment): string[] {
  const days = Array.from({ length: DAYS_SHOWN }, (_, ago) => HEALTH_DAY.path(dayOf(now) - ago));
  return [LAST_SWEEP.path(), QUEUE_STATUS.path(), ...days];
}

export function healthOf([sweepData, queueData, ...dayData]: readonly unknown[], now: Moment): Health {
  const sweep = openOrNull(LAST_SWEEP, sweepData);
  const { waiting = 0, withBots = 0 } = openOrNull(QUEUE_STATUS, queueData) ?? {};
  const stored = dayData.map((data) => openOrNull(HEALTH_DAY, data));
  const hours = stored.flatMap((day) => Object.entries(day?.delays ?? {}));
  const delay = delayIn(hours.flatMap(([hour, bands]) => (Number(hour) >= hourOf(now) - 1 ? [bands] : [])));
  const found: Record<Trouble, boolean> = {
    'sweep-late': now - (sweep?.at ?? 0) > SWEEP_LATE_MS,
    'sweep-failed': Boolean(sweep?.failed.length),
    'games-overdue': Boolean(sweep?.games?.overdue),
    'commands-slow': (delay?.p95Ms ?? 0) > SLOW_COMMAND_MS,
  };
  return {
    at: now,
    troubles: (Object.keys(found) as Trouble[]).filter((trouble) => found[trouble]),
    games: sweep?.games ?? null,
    queue: { waiting, withBots },
    sweep: sweep && { at: sweep.at, failed: sweep.failed, lastFailure: sweep.lastFailure },
    delay,
    days: stored.map((counters, ago) => {
      const { games = 0, people = 0, seats = 0, busyMs = 0, delays = {} } = counters ?? {};
      const dollars = seats * DOLLARS_A_SEAT + (busyMs / HOUR_MS) * DOLLARS_AN_HOUR;
      return { day: dayOf(now) - ago, games, people, delay: delayIn(Object.values(delays)), dollars };
    }),
  };
}

function delayIn(hours: readonly Readonly<Record<string, number>>[]): Delay | null {
  const within = (top: number): number =>
    hours
      .flatMap(Object.entries<number>)
      .reduce((sum, [band, count]) => sum + (Number(band) <= top ? count : 0), 0);
  const commands = within(Infinity);
  const topFor = (share: number): number =>
    DELAY_BANDS.find((top) => within(top) >= share * commands) ?? Math.max(...DELAY_BANDS);
  return commands === 0 ? null : { commands, medianMs: topFor(0.5), p95Ms: topFor(0.95) };
}
