import type { Refusal } from '../model/command.ts';
import { livingIn, record, roleAt, updatePlayer, type Game } from '../model/game.ts';
import { AREAS, type Area, type Role } from '../model/ruleset.ts';
import { isAlive, type Moment, type Player } from '../model/state.ts';

/** Why an animal that spent the last round in `lastArea` (null before round 1) may not go to `area`. */
export function whyClosed(
  role: Role,
  lastArea: Area | null,
  area: Area,
): Extract<Refusal, 'cannot-fly' | 'must-go-home'> | null {
  if (area === 'sky' && !role.flies) return 'cannot-fly';
  const wasAway = lastArea !== null && lastArea !== role.home;
  return wasAway && area !== role.home ? 'must-go-home' : null;
}

export function refuseAnyMove(game: Game, player: Player): Refusal | null {
  if (!isAlive(player)) return 'dead';
  return game.phase.kind === 'meeting' || game.phase.kind === 'move' ? null : 'wrong-phase';
}

export function move(game: Game, player: Player, area: Area): Game {
  return updatePlayer(game, player.seat, { choice: area });
}

/** The living go where they chose, or home, and see who else is there. */
export function arrive(game: Game, at: Moment): Game {
  const players = game.players.map((player) =>
    isAlive(player)
      ? { ...player, area: player.choice ?? roleAt(game, player).home, choice: null, attacksUsed: 0 }
      : player,
  );
  return AREAS.reduce<Game>(
    (arrived, area) => {
      const company = livingIn(arrived, area);
      return record(arrived, at, { type: 'arrived', area, company }, { audience: { only: company } });
    },
    { ...game, players },
  );
}
