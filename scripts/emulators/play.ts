import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command, InvalidArgumentError } from 'commander';
import { beforeExit } from '../commands/processes.ts';
import { downloadCatalogue, DOWNLOADS } from '../setup/firestore-emulator.ts';
import { EMULATED, LOCAL } from '../setup/paths.js';
import { origin, PLAY_PORTS, shiftedPorts } from './addresses.ts';
import { requireFreePorts } from './busy-ports.ts';
import { addFunctions, type Project } from './project.ts';
import { claimData, latestSave, saveData } from './saved-data.ts';
import { startSuite, type Suite } from './suite.ts';
import { sweep } from './sweep.ts';

const SWEEP_EVERY_MS = 5000;
const SAVE_EVERY_MS = 60_000;

interface PlayProject extends Project {
  data: string;
}

/** The project that the command line asks for, once its ports are known to be free. */
export async function chooseProject(name: string, description: string): Promise<PlayProject> {
  const { port, data } = new Command(name)
    .description(description)
    .option(
      '--port <number>',
      'the site’s port; every emulator’s moves by as much',
      parsePort,
      PLAY_PORTS.hosting,
    )
    .option('--data <folder>', 'where the data is kept (default: .local/data)')
    .parse()
    .opts<{ port: number; data?: string }>();
  const ports = shiftedPorts(port - PLAY_PORTS.hosting);
  await requireFreePorts(
    ports,
    `If Food Chain is running in another terminal, stop it. Or move every port: ${name} -- --port ${port + 1000}`,
  );
  const folder = join(EMULATED, port === PLAY_PORTS.hosting ? 'play' : `play-${port}`);
  return { folder, ports, data: claimData(resolve(data ?? join(LOCAL, 'data'))) };
}

function parsePort(text: string): number {
  const port = Number(text);
  if (Number.isInteger(port) && port >= 3000 && port <= 60_000) return port;
  throw new InvalidArgumentError('It must be a whole number from 3000 to 60000.');
}

/** Starts emulators that keep their data from one run to the next, and sweeps as the scheduler would. */
export async function startPlaying(project: PlayProject, onLine: (line: string) => void): Promise<Suite> {
  const withUi = existsSync(join(DOWNLOADS, downloadCatalogue().ui.main.binaryPathRelativeToCacheDir));

  await addFunctions(project);
  const suite = await startSuite(project, { data: latestSave(project.data), withUi, onLine });
  if (withUi) console.error(`The Emulator UI is at ${origin(project.ports.ui)}`);

  let saving = Promise.resolve();
  const save = (): Promise<void> =>
    (saving = saving
      .then(() => saveData(project.ports, project.data))
      .catch((error: Error) => console.error(`The data could not be saved: ${error.message}`)));

  const running = new AbortController();
  const report = (error: Error): unknown => running.signal.aborted || console.error(error.message);
  void repeat(() => sweep(project.ports).catch(report), SWEEP_EVERY_MS, running.signal);
  void repeat(save, SAVE_EVERY_MS, running.signal);
  beforeExit(() => {
    running.abort();
    console.error('\nSaving and stopping…');
    return save();
  });
  return suite;
}

async function repeat(work: () => Promise<unknown>, pauseMs: number, signal: AbortSignal): Promise<void> {
  for (await sleep(pauseMs); !signal.aborted; await sleep(pauseMs)) await work();
}
