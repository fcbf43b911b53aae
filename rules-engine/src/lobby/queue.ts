import type { Moment } from '../food-chain/index.ts';
import { isHere, type Sighting } from './presence.ts';

export interface QueuePlace {
  readonly since: Moment;
  /** When the player agreed to bots, if they have. */
  readonly botsSince: Moment | null;
  /** The place was lost for want of a tab. A tab that comes back sees this, and joins again. */
  readonly lapsed: boolean;
}

export interface Waiter {
  readonly uid: string;
  readonly place: QueuePlace;
  readonly sighting: Sighting | undefined;
  /** The uids that they have blocked. */
  readonly avoids?: readonly string[];
}

export interface QueueRules {
  readonly seats: number;
  readonly botWaitSeconds: number;
  readonly paused: boolean;
}

export interface QueueCount {
  readonly waiting: number;
  readonly withBots: number;
  /** When those who agree to bots start together. */
  readonly botsAt: Moment | null;
}

export interface QueuePlan {
  readonly tables: readonly (readonly Waiter[])[];
  readonly gone: readonly Waiter[];
  /** Of those who go on waiting. */
  readonly count: QueueCount;
}

/** Asking again, or changing one's mind about bots, keeps the place. */
export function joinQueue(held: QueuePlace | null, bots: boolean, now: Moment): QueuePlace {
  const kept = held?.lapsed ? null : held;
  return { since: kept?.since ?? now, botsSince: bots ? (kept?.botsSince ?? now) : null, lapsed: false };
}

/**
 * Full tables first, in order of arrival; then one table with bots, if someone has waited long enough for it.
 * `moreBehind` says that `waiters` are only the head of the queue: people then fill the seats that bots would.
 */
export function planQueue(
  waiters: readonly Waiter[],
  rules: QueueRules,
  now: Moment,
  moreBehind = false,
): QueuePlan {
  const gone = waiters.filter(({ sighting }) => !isHere(sighting, now));
  let line = waiters.filter((waiter) => !gone.includes(waiter)).sort((a, b) => a.place.since - b.place.since);
  if (rules.paused) return { tables: [], gone, count: { ...countOf(line, rules), botsAt: null } };

  const tables: Waiter[][] = [];
  while (line.length >= rules.seats) {
    const table = fullTable(line, rules.seats);
    tables.push(table);
    line = line.filter((waiter) => !table.includes(waiter));
  }

  const count = countOf(line, rules);
  if (moreBehind || count.botsAt === null || now < count.botsAt) return { tables, gone, count };
  const withoutBots = line.filter((waiter) => !agreesToBots(waiter));
  return {
    tables: [...tables, ...keptApart(line.filter(agreesToBots))],
    gone,
    count: countOf(withoutBots, rules),
  };
}

/** The first in line, passing over blocks if enough others wait. A block never keeps a full table from starting. */
function fullTable(line: readonly Waiter[], seats: number): Waiter[] {
  const [atPeace = []] = keptApart(line);
  return (atPeace.length >= seats ? atPeace : line).slice(0, seats);
}

/** Each joins the first group in which nobody has blocked them, or been blocked by them. */
function keptApart(line: readonly Waiter[]): Waiter[][] {
  const groups: Waiter[][] = [];
  for (const waiter of line) {
    const clashes = (other: Waiter): unknown =>
      waiter.avoids?.includes(other.uid) || other.avoids?.includes(waiter.uid);
    const group = groups.find((each) => !each.some(clashes));
    if (group) group.push(waiter);
    else groups.push([waiter]);
  }
  return groups;
}

function agreesToBots({ place }: Waiter): boolean {
  return place.botsSince !== null;
}

function countOf(line: readonly Waiter[], { botWaitSeconds }: QueueRules): QueueCount {
  const agreedAt = line.flatMap(({ place }) => place.botsSince ?? []);
  const botsAt = agreedAt.length > 0 ? Math.min(...agreedAt) + botWaitSeconds * 1000 : null;
  return { waiting: line.length, withBots: agreedAt.length, botsAt };
}
