import { EVERYONE } from '../model/events.ts';
import { record, roleAt, updatePlayer, type Game } from '../model/game.ts';
import type { Role, Switches } from '../model/ruleset.ts';
import { isAlive, type Moment, type Player } from '../model/state.ts';

export function hungerAfterRound(hunger: number, ate: boolean, rule: Switches['hungerRule']): number {
  if (!ate) return hunger + 1;
  return rule === 'consecutive' ? 0 : hunger;
}

/** How many rounds without a meal would kill it: 1 means eat now or die. Null for an animal that cannot starve. */
export function roundsToStarve(role: Role, hunger: number): number | null {
  return role.starvesAfter === null ? null : role.starvesAfter - hunger;
}

export function checkHunger(game: Game, at: Moment): Game {
  return game.players.filter(isAlive).reduce((checked, player) => checkHungerOf(checked, player, at), game);
}

function checkHungerOf(game: Game, player: Player, at: Moment): Game {
  const { seat } = player;
  const role = roleAt(game, player);
  const { hungerRule } = game.ruleset.settings;
  const hunger = role.starvesAfter === null ? 0 : hungerAfterRound(player.hunger, player.ate, hungerRule);
  const checked = updatePlayer(game, seat, { hunger, ate: false });
  if (roundsToStarve(role, hunger) !== 0) return checked;

  const death = { round: game.phase.round, cause: 'starved', by: null } as const;
  const starved = updatePlayer(checked, seat, { death });
  return record(starved, at, { type: 'died', seat, afterRound: true }, { audience: EVERYONE });
}
