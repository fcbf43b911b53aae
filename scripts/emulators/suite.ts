import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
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

/** Starts the Emulator Suite on a project whose functions are built, and sweeps once. */
export async function startSuite(project: Project, options: Options = {}): Promise<Suite> {
  const temporary = mkdtempSync(join(tmpdir(), 'food-chain-'));
  beforeExit(async () => rmSync(temporary, { recursive: true, force: true }));
  const env = await cliVariables(temporary);
  writeConfig(project, options.withUi ?? false);

  console.error('Starting the emulators…');
  const command = ['emulators:start', '--project', PROJECT_ID, '--only', 'auth,firestore,functions,hosting'];
  const data = options.data ? ['--import', options.data] : [];
  const cli = spawn(
    process.execPath,
    ['--import', import.meta.resolve('./tether.ts'), TOOLS.firebase, ...command, ...data],
    {
      cwd: project.folder,
      env,
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
      // Out of Ctrl-C's reach, so that the data can be saved before the emulators stop.
      detached: true,
      windowsHide: true,
    },
  );
  const exited = once(cli, 'exit');
  let stopping = false;
  const stop = async (): Promise<void> => {
    stopping = true;
    if (cli.connected) cli.disconnect();
    await exited;
    rmSync(temporary, { recursive: true, force: true });
  };
  beforeExit(stop);

  const logFile = join(project.folder, 'emulators.log');
  const log = createWriteStream(logFile);
  const failure = (what: string): UserError => {
    const lastLines = readFileSync(logFile, 'utf8').trimEnd().split('\n').slice(-25).join('\n');
    return new UserError(`${lastLines}\n\n${what} Their logs are in ${project.folder}.`);
  };
  const crashed = new Promise<never>((_, reject) => {
    cli.on('close', () => stopping || log.end(() => reject(failure('The emulators stopped.'))));
  });

  const ready = Promise.withResolvers<undefined>();
  let started = false;
  for (const input of [cli.stdout, cli.stderr].filter((stream) => stream !== null)) {
    createInterface({ input }).on('line', (line) => {
      log.write(`${line}\n`);
      if (started) options.onLine?.(line);
      if (line.includes('All emulators ready')) ready.resolve(undefined);
    });
  }
  await Promise.race([ready.promise, crashed]);
  await options.beforeFirstSweep?.();
  if (options.data) await restoreSignIns(project.ports, options.data);
  await sweep(project.ports).catch((error: Error) => {
    throw failure(`${error.message}\nThe emulators started, but the functions do not work.`);
  });
  admitPlayers(project);
  started = true;
  return { crashed, stop };
}
