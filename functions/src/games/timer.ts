import { setTimeout as sleep } from 'node:timers/promises';
import { gamePath } from '@food-chain/rules-engine/documents';
import type { Firestore } from 'firebase-admin/firestore';
import * as logger from 'firebase-functions/logger';
import type { AdvanceGame, Progress } from './advance.ts';
import type { GameDoc } from './stored-game.ts';
import type { TimerTask } from './timer-task.ts';

/** Keeps a timer whose clock runs ahead of Firestore's from spinning. */
const SHORTEST_WAIT_MS = 5;
/** Bounds the delay from a lost trigger or a broken listener. */
const LONGEST_WAIT_MS = 20_000;

const DELETED: Progress = { phase: 'over', wakeAt: null, revision: Infinity };

/** Sees one phase through: its bots' turns, the opening of peeks, and its deadline. */
export async function runTimer(
  db: Firestore,
  advanceGame: AdvanceGame,
  { gameId, phase }: TimerTask,
): Promise<void> {
  // Even a timer for a phase long gone advances the game once, in case it failed before arming the next.
  const first = await advanceGame(gameId);
  if (first?.phase !== phase) return;

  let latest = first;
  let interrupt = (): void => undefined;
  const learn = (progress: Progress): void => {
    if (progress.revision >= latest.revision) latest = progress;
    interrupt();
  };
  // A command can bring a bot's turn forward or end the phase.
  const stopWatching = db.doc(gamePath(gameId)).onSnapshot(
    (snapshot) => learn((snapshot.data() as GameDoc | undefined) ?? DELETED),
    (error) => logger.warn('A timer stopped watching its game', error, { gameId }),
  );

  try {
    while (latest.phase === phase && latest.wakeAt !== null) {
      const waitMs = Math.min(Math.max(latest.wakeAt - Date.now(), SHORTEST_WAIT_MS), LONGEST_WAIT_MS);
      const sleeping = new AbortController();
      interrupt = () => sleeping.abort();
      const isDue = await sleep(waitMs, true, { signal: sleeping.signal }).catch(() => false);
      if (isDue) learn((await advanceGame(gameId)) ?? DELETED);
    }
  } finally {
    stopWatching();
  }
}
