// Preloaded into every Node process of a run. It logs the process and each host that it connects to, and
// refuses any but loopback.
import { subscribe } from 'node:diagnostics_channel';
import { appendFileSync } from 'node:fs';
import { Socket } from 'node:net';

const log = (entry) => appendFileSync(process.env.CONTACTS_LOG, `${JSON.stringify(entry)}\n`);
log({ pid: process.pid });
subscribe('child_process', ({ process: child }) =>
  child.once('spawn', () => child.spawnargs.includes('-jar') && log({ pid: child.pid, isFirestore: true })),
);

const { connect } = Socket.prototype;
Socket.prototype.connect = function (...args) {
  const [target, second] = args.flat();
  const isPipe = typeof target === 'string' ? Number.isNaN(Number(target)) : Boolean(target.path);
  if (isPipe) return connect.apply(this, args);

  const named = target.host ?? (typeof second === 'string' ? second : 'localhost');
  const host = ['127.0.0.1', '::1', 'localhost'].includes(named) ? 'loopback' : named;
  log({ host });
  if (host === 'loopback') return connect.apply(this, args);
  process.nextTick(() => this.destroy(new Error(`${host} is not loopback`)));
  return this;
};
