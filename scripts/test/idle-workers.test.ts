import { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';
import { expect, onTestFinished, test, vi } from 'vitest';
import '../emulators/idle-workers.ts';

const { RuntimeWorkerPool } = createRequire(import.meta.url)(
  'firebase-tools/lib/emulator/functionsRuntimeWorker.js',
);

test('the Functions emulator ends idle processes, but for timers and one for each function that players wait on', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const pool = new RuntimeWorkerPool();
  const ended = [];
  const start = (name, label, state = 'IDLE') => {
    const process = Object.assign(new EventEmitter(), { kill: () => ended.push(label) });
    const worker = pool.addWorker({ id: `region-${name}-0` }, { process, events: new EventEmitter() }, {});
    return Object.assign(worker, { state });
  };
  start('commandSent', 'first');
  start('commandSent', 'spare');
  start('phaseTimer', 'timer');
  start('roleEdited', 'rare');
  const simulating = start('rulesetChecked', 'slow', 'BUSY');

  vi.advanceTimersByTime(60_000);
  expect(ended).toEqual(['spare', 'rare']);
  simulating.state = 'IDLE';
  vi.advanceTimersByTime(60_000);
  expect(ended).toEqual(['spare', 'rare', 'slow']);
});
