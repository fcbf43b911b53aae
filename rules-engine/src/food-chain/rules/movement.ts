import { ABILITIES } from '../abilities/index.ts';
import type { Memories } from '../model/ability-types.ts';
import type { Refusal } from '../model/command.ts';
import { livingIn, record, roleAt, updatePlayer, type Game } from '../model/game.ts';
import { openAreas, type Area, type Role, type Terrain } from '../model/ruleset.ts';
import { isAlive, type Moment, type Player } from '../model/state.ts';

/** All that decides where an animal may go. */
export interface Mover {
  readonly role: Role;
  readonly rules: Terrain;
  /** Where it spent the last round; null before round 1. */
  readonly area: Area | null;
  readonly abilities: Memories;
}

export type Barrier = Extract<Refusal, 'closed' | 'cannot-fly' | 'must-go-home'>;

const EXCUSES = ABILITIES.filter(({ excusesFromHome }) => excusesFromHome);

/** Why an animal may not spend the coming round in an area. */
export function whyClosed({ role, rules, area, abilities }: Mover, to: Area): Barrier | null {
  if (rules.closed?.includes(to)) return 'closed';
  if (to === 'sky' && !role.flies) return 'cannot-fly';
  if (!staysAway(role, area, to)) return null;
  const isExcused = EXCUSES.some(
    ({ id, excusesFromHome }) => id in abilities && excusesFromHome?.(abilities[id]),
  );
  return isExcused ? null : 'must-go-home';
}

/** Whether this move makes a second round running away from home. */
export function staysAway({ home }: Role, from: Area | null, to: Area | null): boolean {
  return from !== null && from !== home && to !== home;
}

export function refuseMove(game: Game, player: Player, to: Area): Refusal | null {
  const { area, abilities } = player;
  return whyClosed({ role: roleAt(game, player), rules: game.ruleset.settings, area, abilities }, to);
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
  return openAreas(game.ruleset.settings).reduce<Game>(
    (arrived, area) => {
      const company = livingIn(arrived, area);
      return record(arrived, at, { type: 'arrived', area, company }, { audience: { only: company } });
    },
    { ...game, players },
  );
}
