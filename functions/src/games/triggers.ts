import { onDocumentCreated } from 'firebase-functions/firestore';
import { onTaskDispatched } from 'firebase-functions/tasks';
import { db, WARM_INSTANCES } from '../platform.ts';
import { advanceGame } from './index.ts';
import { TIMER_TIMEOUT_SECONDS } from './task-queue.ts';
import type { TimerTask } from './timer-task.ts';
import { runTimer } from './timer.ts';

export const commandSent = onDocumentCreated(
  { document: 'games/{gameId}/commands/{commandId}', minInstances: WARM_INSTANCES },
  ({ params }) => advanceGame(params.gameId),
);

export const phaseTimer = onTaskDispatched<TimerTask>(
  { timeoutSeconds: TIMER_TIMEOUT_SECONDS, retryConfig: { maxAttempts: 5, minBackoffSeconds: 1 } },
  ({ data }) => runTimer(db, advanceGame, data),
);
