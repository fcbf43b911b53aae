import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { ROOT } from '../setup/paths.js';
import { explain } from '../setup/user-error.js';

const children = new Set<ChildProcess>();
const cleanUps: (() => Promise<void>)[] = [];
let exiting = false;

/** Runs a command's work, then its clean-ups, however it ends: by itself, by an error or by Ctrl-C. */
export function main(work: () => Promise<number>): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => exit(() => process.exit(128 + constants.signals[signal])));
  }
  // A closed terminal or pipe must not stop the data from being saved.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  const fail = (error: unknown): Promise<void> => exit(() => explain(error));
  process.on('unhandledRejection', fail);
  work().then((code) => exit(() => process.exit(code)), fail);
}

/** Clean-ups run in reverse order. */
export function beforeExit(cleanUp: () => Promise<void>): void {
  cleanUps.push(cleanUp);
}

async function exit(finish: () => void): Promise<void> {
  if (exiting) return;
  exiting = true;
  const ended = [...children].map((child) => child.kill('SIGINT') && once(child, 'exit'));
  for (let cleanUp = cleanUps.pop(); cleanUp; cleanUp = cleanUps.pop()) await cleanUp().catch(console.error);
  await Promise.all(ended);
  finish();
}

/** Runs a script on this Node and says whether it succeeded. */
export async function run(args: string[], options: SpawnOptions = {}): Promise<boolean> {
  return (await runNode(args, { stdio: 'inherit', ...options })).passed;
}

/** Like `run`, but prints all at once at the end, so several can run side by side. */
export async function runBuffered(args: string[], options: SpawnOptions = {}): Promise<boolean> {
  const { passed, output } = await runNode(args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  console.log(output);
  return passed;
}

/** Like `runBuffered`, but prints only if the script fails. */
export async function runQuietly(args: string[], options: SpawnOptions = {}): Promise<boolean> {
  const { passed, output } = await runNode(args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  if (!passed) console.error(output);
  return passed;
}

async function runNode(args: string[], options: SpawnOptions): Promise<{ passed: boolean; output: string }> {
  await unlessExiting();
  const child = spawn(process.execPath, args, { cwd: ROOT, ...options });
  children.add(child);
  child.on('exit', () => children.delete(child));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => (output += text));
  }
  const [code] = await once(child, 'close');
  await unlessExiting();
  return { passed: code === 0, output };
}

/** Never resolves once the command is exiting, so interrupted work neither goes on nor reports a failure. */
function unlessExiting(): Promise<void> {
  return new Promise((resolve) => exiting || resolve());
}
