import type { GameEvent } from '../model/events.ts';
import type { Game } from '../model/game.ts';
import type { Area, RoleId } from '../model/ruleset.ts';
import { isAlive, isDecided, isHeldByPerson, type Bet, type Player, type Seat } from '../model/state.ts';
import { legalCommands } from './commands.ts';

/** The game with nothing hidden. */
export interface OpenMap {
  /** By seat, from seat 1. `area` is where the latest round was spent. */
  readonly animals: readonly { readonly role: RoleId; readonly area: Area | null }[];
  /** In every habitat, oldest first. */
  readonly attacks: readonly Extract<GameEvent, { type: 'attack' }>[];
}

/** What a dead person has until the results. */
export interface Graveyard {
  readonly bets: readonly Bet[];
  /** The seats that this round's bet may go on. */
  readonly mayBack: readonly Seat[];
  readonly map: OpenMap | null;
}

/** A bot has none, so nothing that it says or does can owe anything to the open map. */
function isInGraveyard(game: Game, player: Player): boolean {
  return !isAlive(player) && isHeldByPerson(player) && !isDecided(game.phase);
}

export function seesOpenMap(game: Game, player: Player): boolean {
  return game.house.openMap && isInGraveyard(game, player);
}

export function graveyardOf(game: Game, player: Player): Graveyard | null {
  if (!isInGraveyard(game, player)) return null;
  return {
    bets: player.bets,
    mayBack: legalCommands(game, player, 'bet').map(({ target }) => target),
    map: seesOpenMap(game, player) ? openMap(game) : null,
  };
}

function openMap({ players, log }: Game): OpenMap {
  return {
    animals: players.map(({ role, area }) => ({ role, area })),
    attacks: log.flatMap(({ event }) => (event.type === 'attack' ? event : [])),
  };
}
