import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execaNode } from 'execa';
import { beforeExit } from '../commands/processes.ts';
import { UserError } from '../setup/user-error.js';
import { TOOLS } from '../setup/tools.ts';
import { PROJECT_ID } from './addresses.ts';
import { cliVariables } from './isolation.ts';
import { admitPlayers, writeConfig, type Project } from './project.ts';
import { restoreSignIns } from './saved-data.ts';
import { sweep } from './sweep.ts';

export interface Suite {
  /** Rejects if the emulators end by themselves. */
  crashed: Promise<never>;
  /** The steps of the first sweep that failed. */
  failedSteps: string[];
  isRunning(): boolean;
  stop(): Promise<void>;
}

interface Options {
  /** An earlier export to start from. */
  data?: string;
  withUi?: boolean;
  /** Hears each line that the emulators print once they are ready. All of it also goes to `emulators.log`. */
  onLine?: (line: string) => void;
  beforeFirstSweep?: () => Promise<void>;
}

export function logOf({ folder }: Project): string {
  return join(folder, 'emulators.log');
}

/** Starts the Emulator Suite on a project whose functions are built, and sweeps once. */
export async function startSuite(project: Project, options: Options = {}): Promise<Suite> {
  const temporary = mkdtempSync(join(tmpdir(), 'food-chain-'));
  beforeExit(async () => rmSync(temporary, { recursive: true, force: true }));
  const env = await cliVariables(temporary);
  writeConfig(project, options.withUi ?? false);

  console.error('Starting the emulators…');
  const command = ['emulators:start', '--project', PROJECT_ID, '--only', 'auth,firestore,functions,hosting'];
  const data = options.data ? ['--import', options.data] : [];
  const cli = execaNode(TOOLS.firebase, [...command, ...data], {
    nodeOptions: ['./tether.ts', './idle-workers.ts'].flatMap((file) => [
      '--import',
      import.meta.resolve(file),
    ]),
    cwd: project.folder,
    env,
    extendEnv: false,
    stdin: 'ignore',
    all: true,
    buffer: false,
    reject: false,
    // Out of Ctrl-C's reach, so that the data can be saved before the emulators stop.
    detached: true,
  });
  let stopping = false;
  const stop = async (): Promise<void> => {
    stopping = true;
    if (cli.nodeChildProcess.connected) cli.nodeChildProcess.disconnect();
    await cli;
    rmSync(temporary, { recursive: true, force: true });
  };
  beforeExit(stop);

  const failure = (what: string): UserError => {
    const lastLines = readFileSync(logOf(project), 'utf8').trimEnd().split('\n').slice(-25).join('\n');
    return new UserError(`${lastLines}\n\n${what} Their logs are in ${project.folder}.`);
  };
  const ready = Promise.withResolvers<undefined>();
  const crashed = Promise.withResolvers<never>();
  let state: 'starting' | 'running' | 'ended' = 'starting';
  const follow = async (): Promise<void> => {
    writeFileSync(logOf(project), '');
    for await (const line of cli.iterable({ from: 'all' })) {
      appendFileSync(logOf(project), `${line}\n`);
      if (state === 'running') options.onLine?.(line);
      if (line.includes('All emulators ready')) ready.resolve(undefined);
    }
    state = 'ended';
    if (!stopping) crashed.reject(failure('The emulators stopped.'));
  };
  void follow();

  try {
    await Promise.race([ready.promise, crashed.promise]);
    await options.beforeFirstSweep?.();
    if (options.data) await restoreSignIns(project.ports, options.data);
    const failedSteps = await sweep(project.ports).catch((error: Error) => {
      throw failure(`${error.message}\nThe emulators started, but the functions do not work.`);
    });
    admitPlayers(project);
    state = 'running';
    return { crashed: crashed.promise, failedSteps, isRunning: () => state === 'running', stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
