import type { Result } from '../../core/index.ts';
import type { Game } from './game.ts';
import type { Seat } from './state.ts';

/** Why a command changed nothing. It depends only on what its sender may know. */
export type Refusal =
  | 'malformed'
  | 'too-long'
  | 'too-late'
  | 'wrong-phase'
  | 'wrong-channel'
  | 'left'
  | 'dead'
  | 'no-such-player'
  | 'no-such-role'
  | 'self'
  | 'not-your-ability'
  | 'own-role'
  | 'used-up'
  | 'peeks-not-open'
  | 'no-peeks-left'
  | 'already-peeked'
  | 'cannot-fly'
  | 'must-go-home'
  | 'cannot-attack'
  | 'attack-blocked'
  | 'no-attacks-left'
  | 'target-dead'
  | 'target-absent'
  | 'cannot-fast-forward';

export type Applied = Result<Game, Refusal>;

export function refuseOther(game: Game, seat: Seat, target: Seat): Refusal | null {
  if (game.players[target - 1] === undefined) return 'no-such-player';
  return target === seat ? 'self' : null;
}
