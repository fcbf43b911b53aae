import { updatePlayer, type Game } from '../model/game.ts';
import { isAlive, isDecided, isHeldByPerson, type Player } from '../model/state.ts';

/**
 * The dead may ask to jump to the results, and someone who started alone with bots may skip a phase. Neither
 * offer depends on who has left or which seats are bots, since those are secrets.
 */
export function fastForwardOffer(game: Game, player: Player): 'to-results' | 'phase' | null {
  if (!isHeldByPerson(player) || game.phase.kind === 'over') return null;
  if (!isAlive(player) && !isDecided(game.phase)) return player.askedToFastForward ? null : 'to-results';
  return game.players.every((other) => other === player || other.person === null) ? 'phase' : null;
}

export function fastForward(game: Game, player: Player): Game {
  return fastForwardOffer(game, player) === 'phase'
    ? { ...game, phaseSkipped: true }
    : updatePlayer(game, player.seat, { askedToFastForward: true });
}

/** Whether nobody is left who needs this phase to run its length. */
export function isHurried(game: Game): boolean {
  if (game.phase.kind === 'over') return false;
  const present = game.players.filter(isHeldByPerson);
  if (game.phaseSkipped || present.length === 0) return true;
  return !isDecided(game.phase) && present.every((player) => player.askedToFastForward);
}
