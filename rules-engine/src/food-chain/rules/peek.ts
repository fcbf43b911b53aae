import { ABILITIES } from '../abilities/index.ts';
import type { Memories } from '../model/ability-types.ts';
import { refuseNeighbour, refuseOther, type Refusal } from '../model/command.ts';
import { playerAt, record, roleAt, updatePlayer, type Game } from '../model/game.ts';
import type { Role, RoleId } from '../model/ruleset.ts';
import { isAlive, type Moment, type Phase, type Player, type Seat } from '../model/state.ts';

const ROUND_PEEKERS = ABILITIES.filter(({ peeksInRound }) => peeksInRound);

/** How many peeks a role has in this phase. Those of one phase are never kept for the next. */
function allowance(role: Role, { kind, round }: Phase): number {
  if (kind !== 'round') return kind === 'meeting' ? role.peeks : 0;
  return ROUND_PEEKERS.reduce((sum, ability) => sum + (ability.peeksInRound?.(role, round) ?? 0), 0);
}

export function peeksLeft(game: Game, player: Player): number {
  const allowed = isAlive(player) ? allowance(roleAt(game, player), game.phase) : 0;
  return allowed && allowed - player.peeks.filter(({ round = 0 }) => round === game.phase.round).length;
}

export function refuseAnyPeek(game: Game, player: Player): Refusal | null {
  const { phase } = game;
  if (phase.kind !== 'meeting' && allowance(roleAt(game, player), phase) === 0) return 'wrong-phase';
  if (!isAlive(player)) return 'dead';
  if (phase.peekOpensAt !== null) return 'peeks-not-open';
  return peeksLeft(game, player) === 0 ? 'no-peeks-left' : null;
}

export function refusePeek(game: Game, player: Player, target: Seat): Refusal | null {
  if (player.peeks.some((earlier) => earlier.target === target)) return 'already-peeked';
  return game.phase.kind === 'meeting'
    ? refuseOther(game, player.seat, target)
    : refuseNeighbour(game, player, target);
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
  const { round } = game.phase;
  const peeked = updatePlayer(game, seat, {
    peeks: [...player.peeks, { target, seen, ...(round > 0 && { round }) }],
  });
  return record(peeked, at, { type: 'peeked', seat, target, seen }, { audience: { only: [seat] } });
}
