import { required } from '../../core/index.ts';
import type { RoleId } from '../model/ruleset.ts';
import { isAlive, playerAt, roleAt, type Death, type Game, type Player, type Seat } from '../model/state.ts';

/** All that the end reveals about a seat. With its role's condition, it says why the seat won or lost. */
export interface Standing {
  readonly seat: Seat;
  readonly role: RoleId;
  readonly won: boolean;
  readonly death: Death | null;
  readonly disguise: RoleId | null;
  readonly prediction: Seat | null;
  readonly bot: boolean;
  readonly left: boolean;
}

export function standings(game: Game): Standing[] {
  return game.players.map((player) => ({
    seat: player.seat,
    role: player.role,
    won: wins(game, player, []),
    death: player.death,
    disguise: player.disguise,
    prediction: player.prediction,
    bot: player.person === null,
    left: player.left,
  }));
}

/** Wins that only lean on each other, as when two crows name one another, are no wins. */
function wins(game: Game, player: Player, leaning: readonly Seat[]): boolean {
  if (leaning.includes(player.seat)) return false;
  const follows = (other: Player): boolean => wins(game, other, [...leaning, player.seat]);
  const playerOf = (role: RoleId): Player =>
    required(
      game.players.find((other) => other.role === role),
      'player of a role',
    );

  const { win } = roleAt(game, player);
  switch (win.kind) {
    case 'survives':
      return isAlive(player);
    case 'role-dead':
      return !isAlive(playerOf(win.role));
    case 'deaths':
      return game.players.filter((other) => !isAlive(other)).length >= win.count;
    case 'role-wins':
      return follows(playerOf(win.role));
    case 'prediction-wins':
      return player.prediction !== null && follows(playerAt(game, player.prediction));
  }
}
