import type { AbilityId } from './ability-types.ts';
import type { Area, RoleId } from './ruleset.ts';
import type { Moment, Phase, Seat } from './state.ts';

export type Outcome = 'kill' | 'backfire' | 'nothing';

/** What decided an attack: the ranks, or the ability that defended the target. Witnesses learn only the outcome. */
export type AttackReason = 'stronger' | 'weaker' | 'equal' | AbilityId;

/** What a player picks when using an ability: an animal's id, a seat, two seats, or yes or no. */
export type Choice = RoleId | Seat | SeatPair | boolean;

export type SeatPair = readonly [Seat, Seat];

/** Every two seats of a table, the lower first. */
export function seatPairs(seats: number): SeatPair[] {
  const pairs: SeatPair[] = [];
  for (let low = 1; low < seats; low++)
    for (let high = low + 1; high <= seats; high++) pairs.push([low, high]);
  return pairs;
}

/** A command that plays the game, as opposed to talking or leaving. */
export type Deed =
  | { readonly type: 'peek' | 'attack'; readonly target: Seat }
  | { readonly type: 'move'; readonly area: Area }
  | { readonly type: 'use'; readonly ability: AbilityId; readonly choice: Choice };

export type Happening =
  | { readonly type: 'phase'; readonly kind: Phase['kind'] }
  | { readonly type: 'peeked'; readonly seat: Seat; readonly target: Seat; readonly seen: RoleId }
  | { readonly type: 'arrived'; readonly area: Area; readonly company: readonly Seat[] }
  | { readonly type: 'attack'; readonly attacker: Seat; readonly target: Seat; readonly outcome: Outcome }
  /** The plain death notice. Those who saw the attack get that event in its place. */
  | { readonly type: 'died'; readonly seat: Seat; readonly afterRound: boolean }
  /** A dead player's true animal. Only a player whose ability shows it is told. */
  | { readonly type: 'unmasked'; readonly target: Seat; readonly role: RoleId }
  /** It names no seat, or the room would learn which nickname is the host's. */
  | { readonly type: 'host'; readonly act: 'paused' | 'resumed' | 'aborted' }
  /** What a bot did in the seat of a player who was away. Only that player is told. */
  | { readonly type: 'minded'; readonly deed: Deed };

export type GameEvent = Happening & { readonly at: Moment; readonly round: number };

export type Audience = { readonly only: readonly Seat[] } | { readonly except: readonly Seat[] };

export const EVERYONE: Audience = { except: [] };

/** Only `event` ever reaches a player during the game. */
export interface LogEntry {
  readonly event: GameEvent;
  readonly audience: Audience;
  readonly reason?: AttackReason;
}

/** A `seat` of null is a spectator. */
export function reaches(audience: Audience, seat: Seat | null): boolean {
  if (seat === null) return 'except' in audience;
  return 'only' in audience ? audience.only.includes(seat) : !audience.except.includes(seat);
}
