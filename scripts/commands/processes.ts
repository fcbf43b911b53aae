import { constants } from 'node:os';
import { execa, type Options } from 'execa';
import { ROOT } from '../setup/paths.js';
import { explain } from '../setup/user-error.js';

const exiting = new AbortController();
const cleanUps = new AsyncDisposableStack();

/** Aborts once the command has begun to exit. */
export const EXITING = exiting.signal;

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

/** Clean-ups run in reverse order. Once the command is exiting this throws, so that nothing more is started. */
export function beforeExit(cleanUp: () => Promise<unknown>): void {
  cleanUps.defer(async () => void (await cleanUp()));
}

async function exit(finish: () => void): Promise<void> {
  if (EXITING.aborted) return;
  exiting.abort();
  await cleanUps.disposeAsync().catch(console.error);
  finish();
}

interface RunOptions {
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
  readonly stdin?: 'ignore';
}

/** Runs a script on this Node and says whether it succeeded. */
export async function run(args: string[], options: RunOptions = {}): Promise<boolean> {
  return (await runNode(args, { stdin: 'inherit', stdout: 'inherit', stderr: 'inherit', ...options })).passed;
}

/** Like `run`, but prints all at once at the end, so several can run side by side. */
export async function runBuffered(args: string[], options: RunOptions = {}): Promise<boolean> {
  const { passed, output } = await runNode(args, options);
  console.log(output);
  return passed;
}

/** Like `runBuffered`, but prints only if the script fails. */
export async function runQuietly(args: string[], options: RunOptions = {}): Promise<boolean> {
  const { passed, output } = await runNode(args, options);
  if (!passed) console.error(output);
  return passed;
}

async function runNode(args: string[], options: Options): Promise<{ passed: boolean; output: unknown }> {
  EXITING.throwIfAborted();
  const child = execa(process.execPath, args, {
    cwd: ROOT,
    stdin: 'ignore',
    all: true,
    reject: false,
    cancelSignal: EXITING,
    killSignal: 'SIGINT',
    ...options,
  });
  beforeExit(() => child);
  const { failed, all } = await child;
  // Interrupted work neither goes on nor reports a failure.
  EXITING.throwIfAborted();
  return { passed: !failed, output: all };
}
