import { ABILITIES } from '../abilities/index.ts';
import type { Memories } from '../model/ability-types.ts';
import { refuseOther, type Refusal } from '../model/command.ts';
import { playerAt, record, roleAt, updatePlayer, type Game } from '../model/game.ts';
import type { Role, RoleId } from '../model/ruleset.ts';
import type { Moment, Player, Seat } from '../model/state.ts';

export function peeksLeft(game: Game, player: Player): number {
  return game.phase.kind === 'meeting' ? roleAt(game, player).peeks - player.peeks.length : 0;
}

export function refuseAnyPeek(game: Game, player: Player): Refusal | null {
  if (game.phase.kind !== 'meeting') return 'wrong-phase';
  if (game.phase.peekOpensAt !== null) return 'peeks-not-open';
  return peeksLeft(game, player) === 0 ? 'no-peeks-left' : null;
}

export function refusePeek(game: Game, player: Player, target: Seat): Refusal | null {
  if (player.peeks.some((earlier) => earlier.target === target)) return 'already-peeked';
  return refuseOther(game, player.seat, target);
}

/** The animal that a peek shows. */
export function appearance(role: Role, memories: Memories): RoleId {
  const ability = ABILITIES.find(({ id, appearsAs }) => appearsAs && id in memories);
  return ability?.appearsAs?.(memories[ability.id]) ?? role.id;
}

export function peek(game: Game, player: Player, target: Seat, at: Moment): Game {
  const { seat } = player;
  const other = playerAt(game, target);
  const seen = appearance(roleAt(game, other), other.abilities);
  const peeked = updatePlayer(game, seat, { peeks: [...player.peeks, { target, seen }] });
  return record(peeked, at, { type: 'peeked', seat, target, seen }, { audience: { only: [seat] } });
}
