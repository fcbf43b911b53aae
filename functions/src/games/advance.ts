import { phaseId } from '@food-chain/rules-engine/food-chain';
import { wakeAt } from '@food-chain/rules-engine/food-chain/table';
import type { Firestore } from 'firebase-admin/firestore';
import * as logger from 'firebase-functions/logger';
import { oneAtATime } from '../coalesce.ts';
import { retryOnConflict } from '../conflict.ts';
import { runPass } from './pass.ts';
import type { GameDoc } from './stored-game.ts';
import { timerArmer, type Enqueue } from './timer-task.ts';

/** Where a game stands after a pass. */
export type Progress = Pick<GameDoc, 'phase' | 'wakeAt' | 'revision'>;

/** Safe to call at any time and any number of times. Resolves to null for a game that does not exist. */
export type AdvanceGame = (gameId: string) => Promise<Progress | null>;

/** Triggers, timers and the sweep all come here, so any one of them finishes what another left undone. */
export function gameAdvancer(db: Firestore, enqueue: Enqueue): AdvanceGame {
  const armTimer = timerArmer(enqueue);
  const passOnce = oneAtATime((gameId) => retryOnConflict(() => runPass(db, gameId)));

  return async (gameId) => {
    try {
      const pass = await passOnce(gameId);
      if (!pass) return null;
      await armTimer(pass);
      const { table, revision } = pass.after;
      return { phase: phaseId(table.game.phase), wakeAt: wakeAt(table), revision };
    } catch (error) {
      logger.error('A game could not be advanced', error, { gameId });
      throw error;
    }
  };
}
