import type { AttackReason, Outcome } from '../rules/combat.ts';
import type { Area, RoleId } from './ruleset.ts';
import type { Game, Moment, Phase, Seat } from './state.ts';

export type Happening =
  | { readonly type: 'phase'; readonly kind: Phase['kind'] }
  | { readonly type: 'peeked'; readonly seat: Seat; readonly target: Seat; readonly seen: RoleId }
  | { readonly type: 'arrived'; readonly area: Area; readonly company: readonly Seat[] }
  | { readonly type: 'attack'; readonly attacker: Seat; readonly target: Seat; readonly outcome: Outcome }
  /** The plain death notice. Those who saw the attack get that event in its place. */
  | { readonly type: 'died'; readonly seat: Seat; readonly afterRound: boolean };

export type GameEvent = Happening & { readonly at: Moment; readonly round: number };

export type Audience = { readonly only: readonly Seat[] } | { readonly except: readonly Seat[] };

export const EVERYONE: Audience = { except: [] };

/** Only `event` ever reaches a player during the game. */
export interface LogEntry {
  readonly event: GameEvent;
  readonly audience: Audience;
  readonly reason?: AttackReason;
}

export function record(game: Game, at: Moment, happening: Happening, notes: Omit<LogEntry, 'event'>): Game {
  const event = { ...happening, at, round: game.phase.round };
  return { ...game, log: [...game.log, { event, ...notes }] };
}

/** A `seat` of null is a spectator. */
export function reaches(audience: Audience, seat: Seat | null): boolean {
  if (seat === null) return 'except' in audience;
  return 'only' in audience ? audience.only.includes(seat) : !audience.except.includes(seat);
}

export function eventsFor(game: Game, seat: Seat | null): GameEvent[] {
  return game.log.filter((entry) => reaches(entry.audience, seat)).map((entry) => entry.event);
}
