// Which results count, and as what.
import { playerAt } from '../model/game.ts';
import type { Moment, Seat } from '../model/state.ts';
import type { Table } from '../table/table.ts';

export const FEWEST_PEOPLE = 4;

/** Why a queue game left a player's rating as it was. */
export const UNCOUNTED = ['few-people', 'same-people', 'unmeasured'] as const;
export type Uncounted = (typeof UNCOUNTED)[number];

/** Someone who sat in this many of a player's remembered games is a regular of theirs. */
const GAMES_TO_A_REGULAR = 3;
const REMEMBERED_GAMES = 200;
export const REMEMBERED_DAYS = 30;

/** A game that counted, and the other people in it. */
export interface Meeting {
  readonly game: string;
  readonly at: Moment;
  readonly people: readonly string[];
}

/** Each game once, the latest last. */
export function stillRemembered(meetings: readonly Meeting[], now: Moment): Meeting[] {
  return [...new Map(meetings.map((meeting) => [meeting.game, meeting])).values()]
    .filter(({ at }) => now - at < REMEMBERED_DAYS * 24 * 60 * 60 * 1000)
    .sort((a, b) => a.at - b.at)
    .slice(-REMEMBERED_GAMES);
}

/**
 * A player's regulars do not make up the numbers, and must not be most of the table. So friends may queue together
 * among strangers, but a few accounts that keep meeting gain nothing by it.
 */
export function isAmongRegulars(others: readonly string[], meetings: readonly Meeting[]): boolean {
  const strangers = others.filter(
    (other) => meetings.filter(({ people }) => people.includes(other)).length < GAMES_TO_A_REGULAR,
  );
  return strangers.length < Math.max(FEWEST_PEOPLE - 1, others.length / 2);
}

/**
 * Whether a person gave up their seat while alive. Closing the page is leaving too, if they never came back and a
 * bot played a whole round for them.
 */
export function hasDeserted({ game, inputs }: Pick<Table, 'game' | 'inputs'>, seat: Seat): boolean {
  const { leftEarly, away } = playerAt(game, seat);
  const events = game.log.map(({ event }) => event);
  const diedAt = events.find((event) => event.type === 'died' && event.seat === seat)?.at ?? Infinity;
  const own = inputs.flatMap((input) => ('seat' in input && input.seat === seat ? input : []));

  const leftAt = own.find((input) => 'command' in input && input.command.type === 'leave')?.at ?? Infinity;
  if (leftEarly) return leftAt <= diedAt;

  const awayAt = own.findLast((input) => 'away' in input && input.away)?.at ?? Infinity;
  const missed = events.find((event) => event.type === 'arrived' && event.at > awayAt);
  return away && missed !== undefined && (playerAt(game, seat).death?.round ?? Infinity) > missed.round;
}
