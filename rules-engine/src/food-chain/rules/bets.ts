import { refuseOther, type Refusal } from '../model/command.ts';
import { updatePlayer, type Game } from '../model/game.ts';
import { isAlive, isDecided, type Bet, type Player, type Seat } from '../model/state.ts';
import type { Standing } from './victory.ts';

/** A win is worth more than four right bets, so nobody gains by dying early. */
export const GARNETS = { win: 10, rightBet: 2, wrongBet: -1 } as const;

/** What one person takes from a game. */
export interface Payout {
  readonly seat: Seat;
  readonly won: boolean;
  readonly bets: readonly (Bet & { readonly isRight: boolean })[];
  readonly fromBets: number;
  /** For the win and the bets together. */
  readonly garnets: number;
}

export function refuseAnyBet(game: Game, player: Player): Refusal | null {
  if (isDecided(game.phase)) return 'wrong-phase';
  return isAlive(player) ? 'not-dead' : null;
}

export function refuseBet(game: Game, player: Player, target: Seat): Refusal | null {
  const isBacked = player.bets.some((bet) => bet.target === target && bet.round !== game.phase.round);
  return refuseOther(game, player.seat, target) ?? (isBacked ? 'already-backed' : null);
}

/** One bet for each round, which can be moved until that round ends. */
export function placeBet(game: Game, { seat, bets }: Player, target: Seat): Game {
  const { round } = game.phase;
  return updatePlayer(game, seat, {
    bets: [...bets.filter((bet) => bet.round !== round), { round, target }],
  });
}

/** For each person at the table, by seat. */
export function payouts(game: Game, results: readonly Standing[]): Payout[] {
  const hasWon = (seat: Seat): boolean => results[seat - 1]?.won === true;
  return game.players
    .filter(({ person }) => person !== null)
    .map(({ seat, bets: placed }) => {
      const bets = placed.map(({ round, target }) => ({ round, target, isRight: hasWon(target) }));
      const fromBets = bets.reduce((sum, { isRight }) => sum + GARNETS[isRight ? 'rightBet' : 'wrongBet'], 0);
      const won = hasWon(seat);
      return { seat, won, bets, fromBets, garnets: fromBets + (won ? GARNETS.win : 0) };
    });
}

/** Of those who got a bet right, whoever made the most. A tie is shared. */
export function bestBettors(paid: readonly Payout[]): Payout[] {
  const bettors = paid.filter(({ bets }) => bets.some(({ isRight }) => isRight));
  const most = Math.max(...bettors.map(({ fromBets }) => fromBets));
  return bettors.filter(({ fromBets }) => fromBets === most);
}
