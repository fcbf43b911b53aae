// The real handlers in a thread of their own, so that their operations and processor time can be counted, and the
// benchmark can decide when a trigger arrives. `stand-in.ts` starts it.
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { Timestamp } from 'firebase-admin/firestore';
import { gameAdvancer } from '../../functions/src/games/advance.ts';
import { answerIfPending } from '../../functions/src/games/command-trigger.ts';
import { wakeOverdueGames } from '../../functions/src/games/overdue.ts';
import { addUpResults } from '../../functions/src/games/results.ts';
import { runTimer } from '../../functions/src/games/timer.ts';
import { quietDb } from '../kit/games.ts';
import { startMeter } from './meter.ts';

const billed = startMeter();
const db = quietDb();
const calls = { timers: 0, triggers: 0 };
const queued = new Set();

async function enqueue(task, id) {
  if (!workerData.hasTimers || queued.has(id)) return;
  queued.add(id);
  calls.timers++;
  void runTimer(db, timerInstance, task);
}
const [timerInstance, triggerInstance] = [gameAdvancer(db, enqueue), gameAdvancer(db, enqueue)];
const cpuAtStart = process.threadCpuUsage();

const HANDLERS = {
  advance: (gameId) => triggerInstance(gameId).then(() => undefined),
  async trigger(gameId, path, createdAt, holdMs) {
    await sleep(holdMs);
    calls.triggers++;
    await answerIfPending(triggerInstance, gameId, {
      ref: db.doc(path),
      createTime: Timestamp.fromMillis(createdAt),
    });
  },
  sweep: () => Promise.all([wakeOverdueGames(db, triggerInstance), addUpResults(db)]),
  usage() {
    const { user, system } = process.threadCpuUsage(cpuAtStart);
    return { ...billed, ...calls, cpuMs: (user + system) / 1000 };
  },
};

parentPort.on('message', async ({ name, args, reply }) => reply.postMessage(await HANDLERS[name](...args)));
