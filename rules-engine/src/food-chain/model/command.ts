import type { Result } from '../../core/index.ts';
import type { Area, RoleId } from './ruleset.ts';
import type { Game, Seat } from './state.ts';
import type { Meaning } from './statement.ts';

export type Command =
  | { readonly type: 'peek'; readonly target: Seat }
  | { readonly type: 'disguise'; readonly role: RoleId }
  | { readonly type: 'predict'; readonly target: Seat }
  /** In the meeting, this reserves a place for round 1. */
  | { readonly type: 'move'; readonly area: Area }
  | { readonly type: 'attack'; readonly target: Seat }
  /** Names its channel, so that words meant for one room never land in another. */
  | ({ readonly type: 'say'; readonly channel: string } & Meaning)
  | ({ readonly type: 'whisper'; readonly target: Seat } & Meaning)
  | { readonly type: 'fast-forward' }
  | { readonly type: 'leave' };

export const REFUSALS = [
  'malformed',
  'too-long',
  'too-late',
  'wrong-phase',
  'wrong-channel',
  'left',
  'dead',
  'no-such-player',
  'no-such-role',
  'self',
  'not-your-ability',
  'own-role',
  'peeks-not-open',
  'no-peeks-left',
  'already-peeked',
  'cannot-fly',
  'must-go-home',
  'cannot-attack',
  'no-attacks-left',
  'target-dead',
  'target-absent',
  'cannot-fast-forward',
] as const;

/** Why a command changed nothing. It depends only on what its sender may know. */
export type Refusal = (typeof REFUSALS)[number];

export type Applied = Result<Game, Refusal>;

export function refuseOther(game: Game, seat: Seat, target: Seat): Refusal | null {
  if (game.players[target - 1] === undefined) return 'no-such-player';
  return target === seat ? 'self' : null;
}
