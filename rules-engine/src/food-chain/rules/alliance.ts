import { isAlive, roleAt, type Game, type Player } from '../model/state.ts';

function members(game: Game): Player[] {
  return game.players.filter((player) => roleAt(game, player).allied);
}

function standTogether(players: readonly Player[]): boolean {
  return new Set(players.map((player) => player.area)).size === 1;
}

export function isGathered(game: Game): boolean {
  const alliance = members(game);
  return alliance.every(isAlive) && standTogether(alliance);
}

export function isShielded(game: Game, target: Player): boolean {
  if (!roleAt(game, target).allied) return false;
  return game.ruleset.settings.allianceRule === 'all-alive'
    ? game.allianceGathered
    : standTogether(members(game).filter(isAlive));
}
