import type { Firestore } from 'firebase-admin/firestore';
import * as logger from 'firebase-functions/logger';
import { oneAtATime } from '../coalesce.ts';
import { retryOnConflict } from '../conflict.ts';
import { runPass, runPassOn, type Overheard, type Pass } from './pass.ts';
import type { LoadedGame } from './stored-game.ts';
import { timerArmer, type Enqueue } from './timer-task.ts';

/**
 * Runs passes until one is not overtaken by another commit, and then makes sure that the phase has a timer. Safe to
 * call at any time and any number of times. Resolves to the game as it then stands, or to null if it is gone.
 */
export type AdvanceGame = (gameId: string, overheard?: Overheard) => Promise<LoadedGame | null>;

/** Timers, triggers and the sweep all come here, so any one of them finishes what another left undone. */
export function gameAdvancer(db: Firestore, enqueue: Enqueue): AdvanceGame {
  const armTimer = timerArmer(enqueue);
  const passOnce = oneAtATime((gameId, overheard?: Overheard) => {
    const afresh = (): Promise<Pass | null> => retryOnConflict(() => runPass(db, gameId));
    // A pass that reads for itself knows what to do about any failure.
    return overheard ? runPassOn(db, overheard).catch(afresh) : afresh();
  });

  return async (gameId, overheard) => {
    try {
      const pass = await passOnce(gameId, overheard);
      if (!pass) return null;
      await armTimer(pass);
      return pass.after;
    } catch (error) {
      logger.error('A game could not be advanced', error, { gameId });
      throw error;
    }
  };
}
