import type { SweepDoc } from '@food-chain/rules-engine/documents';
import { onRequest } from 'firebase-functions/https';
import * as logger from 'firebase-functions/logger';
import { onSchedule } from 'firebase-functions/scheduler';
import { finishDepartures } from './accounts/departures.ts';
import { advanceGame } from './games/index.ts';
import { wakeOverdueGames } from './games/overdue.ts';
import { addUpResults } from './games/results.ts';
import { addUpStarts } from './health/days.ts';
import { recordSweep } from './health/record-sweep.ts';
import { matchmaker } from './matchmaking/index.ts';
import { db, emulated } from './platform.ts';
import { ensureRuleset } from './rulesets/index.ts';

type Steps = Record<string, () => Promise<unknown>>;

/** Whatever a lost trigger or timer would leave undone, in order. Each step is safe to repeat. */
const stepsFor = (onCounted: (games: SweepDoc['games']) => void): Steps => ({
  ruleset: () => ensureRuleset(db),
  games: () => wakeOverdueGames(db, advanceGame, onCounted),
  results: () => addUpResults(db),
  starts: () => addUpStarts(db),
  requests: matchmaker.answerWaitingRequests,
  queue: matchmaker.drainQueue,
  rooms: matchmaker.reviewRooms,
  departures: () => finishDepartures(db, Date.now()),
});

/** Runs every step, even after one fails. Resolves to the names of those that failed. */
export async function runSteps(steps: Steps): Promise<string[]> {
  const failed: string[] = [];
  for (const [step, run] of Object.entries(steps)) {
    try {
      await run();
    } catch (error) {
      logger.error('A step of the sweep failed', error, { step });
      failed.push(step);
    }
  }
  return failed;
}

async function sweepOnce(): Promise<string[]> {
  let games: SweepDoc['games'] = null;
  const failed = await runSteps(stepsFor((counted) => (games = counted)));
  await recordSweep(db, { failed, games });
  return failed;
}

// The emulators have no scheduler, so locally `npm start` and the tests call the sweep over HTTP.
export const sweep = emulated
  ? onRequest({ timeoutSeconds: 120 }, async (_, response) => {
      const failed = await sweepOnce();
      response.status(failed.length > 0 ? 500 : 200).json({ failed });
    })
  : onSchedule({ schedule: 'every 1 minutes', timeoutSeconds: 120, maxInstances: 1 }, async () => {
      const failed = await sweepOnce();
      if (failed.length > 0) throw new Error(`The sweep failed at: ${failed.join(', ')}`);
    });
