import { fail, ok } from '../../core/index.ts';
import { refuseOther, type Applied, type Refusal } from '../model/command.ts';
import { record } from '../model/events.ts';
import type { RoleId } from '../model/ruleset.ts';
import {
  playerAt,
  roleAt,
  updatePlayer,
  type Game,
  type Moment,
  type Player,
  type Seat,
} from '../model/state.ts';

export function peeksLeft(game: Game, player: Player): number {
  return game.phase.kind === 'meeting' ? roleAt(game, player).peeks - player.peeks.length : 0;
}

export function refusePeek(game: Game, player: Player, target: Seat): Refusal | null {
  if (game.phase.kind !== 'meeting') return 'wrong-phase';
  if (game.phase.peekOpensAt !== null) return 'peeks-not-open';
  if (peeksLeft(game, player) === 0) return 'no-peeks-left';
  if (player.peeks.some((earlier) => earlier.target === target)) return 'already-peeked';
  return refuseOther(game, player.seat, target);
}

export function peek(game: Game, player: Player, target: Seat, at: Moment): Applied {
  const refusal = refusePeek(game, player, target);
  if (refusal) return fail(refusal);

  const { seat } = player;
  const other = playerAt(game, target);
  const seen = other.disguise ?? other.role;
  const peeked = updatePlayer(game, seat, { peeks: [...player.peeks, { target, seen }] });
  return ok(record(peeked, at, { type: 'peeked', seat, target, seen }, { audience: { only: [seat] } }));
}

export function refuseDisguise(game: Game, player: Player, role: RoleId): Refusal | null {
  if (game.phase.kind !== 'meeting') return 'wrong-phase';
  if (!roleAt(game, player).disguises) return 'not-your-ability';
  if (!game.ruleset.roles.some(({ id }) => id === role)) return 'no-such-role';
  return role === player.role ? 'own-role' : null;
}

export function disguise(game: Game, player: Player, role: RoleId): Applied {
  const refusal = refuseDisguise(game, player, role);
  return refusal ? fail(refusal) : ok(updatePlayer(game, player.seat, { disguise: role }));
}

export function refusePrediction(game: Game, player: Player, target: Seat): Refusal | null {
  if (game.phase.kind !== 'meeting') return 'wrong-phase';
  if (!roleAt(game, player).predicts) return 'not-your-ability';
  return refuseOther(game, player.seat, target);
}

export function predict(game: Game, player: Player, target: Seat): Applied {
  const refusal = refusePrediction(game, player, target);
  return refusal ? fail(refusal) : ok(updatePlayer(game, player.seat, { prediction: target }));
}
