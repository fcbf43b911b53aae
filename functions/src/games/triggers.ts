import { onDocumentCreated } from 'firebase-functions/firestore';
import * as logger from 'firebase-functions/logger';
import { onTaskDispatched } from 'firebase-functions/tasks';
import { CALLS_PER_INSTANCE, db, emulated, MAX_INSTANCES, WARM_INSTANCES } from '../platform.ts';
import { answerIfPending } from './command-trigger.ts';
import { advanceGame } from './index.ts';
import { TIMER_TIMEOUT_SECONDS } from './task-queue.ts';
import type { TimerTask } from './timer-task.ts';
import { runTimer } from './timer.ts';

export const commandSent = onDocumentCreated(
  { document: 'games/{gameId}/commands/{commandId}', minInstances: WARM_INSTANCES },
  ({ params, data }) => data && answerIfPending(advanceGame, params.gameId, data),
);

export const phaseTimer = onTaskDispatched<TimerTask>(
  {
    timeoutSeconds: TIMER_TIMEOUT_SECONDS,
    retryConfig: { maxAttempts: 5, minBackoffSeconds: 1 },
    // Tasks beyond what the instances hold would be refused, and refusals throttle the whole queue.
    rateLimits: { maxConcurrentDispatches: emulated ? 1 : MAX_INSTANCES * CALLS_PER_INSTANCE },
  },
  async ({ data }) => {
    const timer = runTimer(db, advanceGame, data);
    if (!emulated) return timer;
    // The emulator starts a process for each open call. Answered at once, one process runs
    // every timer, as an instance does in production. The sweep stands in for the task's retries.
    timer.catch((error: unknown) => logger.error('A timer failed', error, data));
  },
);
