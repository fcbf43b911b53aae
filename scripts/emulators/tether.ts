// Loaded into the Firebase CLI. It ends the CLI and all that it started as soon as our command lets go or
// dies. The CLI's own shutdown waits for every sleeping timer, and a killed CLI would leave Java running.
import type { ChildProcess } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';

const children = new Set<ChildProcess>();

subscribe('child_process', (message) => {
  const child = (message as { process: ChildProcess }).process;
  child.once('spawn', () => children.add(child)).once('exit', () => children.delete(child));
  // If the Firestore emulator is killed, the CLI would go on without a database.
  child.once('exit', (code, signal) => {
    if (!child.spawnargs.includes('-jar')) return;
    console.error(`The Firestore emulator has died (${signal ?? `exit code ${code}`}).`);
    void end();
  });
});

process.on('exit', () => children.forEach((child) => child.kill('SIGKILL')));

async function end(): Promise<void> {
  // Waiting for each to end means that its ports are free once the CLI has gone.
  const ended = [...children].map((child) => {
    child.removeAllListeners('exit').kill('SIGKILL');
    return once(child, 'exit');
  });
  await Promise.allSettled(ended);
  process.exit(0);
}

if (process.connected) process.on('disconnect', end);
else process.exit(0);
