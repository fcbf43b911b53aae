// Loaded into the Firebase CLI. Its Functions emulator starts a process of about 180 MB for each function and for each
// call that overlaps another, and never ends one. It has no setting for that, so this extends its pool.
import type { ChildProcess } from 'node:child_process';
import type { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';

interface Worker {
  readonly triggerKey: string;
  readonly stateEvents: EventEmitter;
  readonly runtime: { readonly process: ChildProcess };
  state: 'CREATED' | 'IDLE' | 'BUSY' | 'FINISHING' | 'FINISHED';
}

interface Pool {
  readonly workers: Map<string, Worker[]>;
  addWorker(...args: unknown[]): Worker;
}

const IDLE_MS = 15_000;
/** Players wait on these, or they run every minute, so each keeps one process. */
const KEPT_WARM = /-(commandSent|requestSent|call|sweep)\b/;
/** Timers run on in a process that looks idle. */
const NEVER_IDLE = /-phaseTimer\b/;

const { RuntimeWorkerPool } = createRequire(import.meta.url)(
  'firebase-tools/lib/emulator/functionsRuntimeWorker.js',
) as { RuntimeWorkerPool: { prototype: Pool } };
const { addWorker } = RuntimeWorkerPool.prototype;

RuntimeWorkerPool.prototype.addWorker = function (...args) {
  const worker = addWorker.apply(this, args);
  if (NEVER_IDLE.test(worker.triggerKey)) return worker;

  const endIfSpare = (): void => {
    const isFirst = this.workers.get(worker.triggerKey)?.[0] === worker;
    if (worker.state !== 'IDLE' || (isFirst && KEPT_WARM.test(worker.triggerKey))) return;
    // The pool hands no call to a worker in this state.
    worker.state = 'FINISHING';
    worker.runtime.process.kill();
  };
  const idling = setTimeout(endIfSpare, IDLE_MS).unref();
  worker.stateEvents.on('IDLE', () => idling.refresh());
  return worker;
};
