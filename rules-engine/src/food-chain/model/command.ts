import type { Result } from '../../core/index.ts';
import { playerAt, type Game } from './game.ts';
import { isAlive, type Player, type Seat } from './state.ts';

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
  | 'closed'
  | 'cannot-fly'
  | 'must-go-home'
  | 'cannot-attack'
  | 'attack-blocked'
  | 'no-attacks-left'
  | 'target-dead'
  | 'target-absent'
  | 'paused'
  | 'not-dead'
  | 'already-backed'
  | 'cannot-fast-forward';

export type Applied = Result<Game, Refusal>;

export function refuseOther(game: Game, seat: Seat, target: Seat): Refusal | null {
  if (game.players[target - 1] === undefined) return 'no-such-player';
  return target === seat ? 'self' : null;
}

/** Why a target is not another living player in this player's area. */
export function refuseNeighbour(game: Game, player: Player, target: Seat): Refusal | null {
  const refusal = refuseOther(game, player.seat, target);
  if (refusal) return refusal;
  const other = playerAt(game, target);
  if (!isAlive(other)) return 'target-dead';
  return other.area === player.area ? null : 'target-absent';
}
