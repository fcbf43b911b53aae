import type { Moment } from '../food-chain/index.ts';

/** From the most present to the least. */
export const TAB_STATES = ['visible', 'hidden', 'closed'] as const;
export type TabState = (typeof TAB_STATES)[number];

/** The last that was heard from any of a player's tabs. */
export interface Sighting {
  readonly at: Moment;
  readonly tab: TabState;
}

/** A visible tab says so this often. */
export const HEARTBEAT_MS = 25_000;
/** A hidden tab says so this often for as long as it runs. A desktop may stretch that to a minute. */
export const HIDDEN_HEARTBEAT_MS = 45_000;
/** The security rules refuse heartbeats that are closer than this. */
export const HEARTBEAT_GAP_MS = 1000;

/** A visible tab may miss one heartbeat, and a closed one has time to reload. */
const TRUSTED_MS: Readonly<Record<TabState, number>> = { visible: 60_000, hidden: 120_000, closed: 10_000 };

/** For how long a player has been gone: 0 while they are here. */
export function absentMs(sighting: Sighting | undefined, now: Moment): number {
  return sighting ? Math.max(0, now - sighting.at - TRUSTED_MS[sighting.tab]) : Infinity;
}

export function isHere(sighting: Sighting | undefined, now: Moment): boolean {
  return absentMs(sighting, now) === 0;
}
