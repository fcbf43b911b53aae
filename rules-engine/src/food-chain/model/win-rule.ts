import type { Memories } from './ability-types.ts';
import type { Role, WinCondition, WinKind } from './ruleset.ts';
import type { Seat } from './state.ts';

/** A player at the end of a game. */
export interface Finisher {
  readonly seat: Seat;
  readonly role: Role;
  readonly alive: boolean;
  readonly abilities: Memories;
}

/** The fact that met, or failed, a player's goal. */
export type WinReason =
  /** Whether that seat is alive. It may be the player's own. */
  | { readonly kind: 'fate'; readonly seat: Seat }
  /** Which of these seats are alive. */
  | { readonly kind: 'fates'; readonly seats: readonly Seat[] }
  /** Whether that seat won. */
  | { readonly kind: 'result'; readonly seat: Seat }
  | { readonly kind: 'deaths'; readonly count: number };

export interface Judgement {
  readonly won: boolean;
  readonly reason: WinReason;
}

export interface Ending {
  readonly me: Finisher;
  readonly finishers: readonly Finisher[];
  /** The judgement of a player who wins if that seat does. */
  winsWith(seat: Seat): Judgement;
}

/** One kind of win condition. */
export interface WinRule<Kind extends WinKind = WinKind> {
  readonly kind: Kind;
  /** What a designer may type in place of `kind`. */
  readonly koreanName: string;
  /** What the designer's `winArgument` holds. */
  readonly argument: 'none' | 'role' | 'count';
  judge(ending: Ending, condition: WinCondition<Kind>): Judgement;
}
