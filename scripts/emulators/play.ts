import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command, InvalidArgumentError } from 'commander';
import pLimit from 'p-limit';
import { beforeExit, EXITING } from '../commands/processes.ts';
import { downloadCatalogue, DOWNLOADS } from '../setup/firestore-emulator.ts';
import { EMULATED, LOCAL } from '../setup/paths.js';
import { origin, PLAY_PORTS, shiftedPorts, usablePortFrom } from './addresses.ts';
import { requireFreePorts } from './busy-ports.ts';
import { addFunctions, type Project } from './project.ts';
import { claimData, saveData, startFromSave } from './saved-data.ts';
import { logOf, startSuite, type Suite } from './suite.ts';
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
    `If Food Chain is running in another terminal, stop it. Or move every port: ${name} -- --port ${usablePortFrom(port + 1000)}`,
  );
  const folder = join(EMULATED, port === PLAY_PORTS.hosting ? 'play' : `play-${port}`);
  return { folder, ports, data: await claimData(resolve(data ?? join(LOCAL, 'data'))) };
}

function parsePort(text: string): number {
  const port = Number(text);
  if (!Number.isInteger(port) || port < 3000 || port > 60_000)
    throw new InvalidArgumentError('It must be a whole number from 3000 to 60000.');
  const usable = usablePortFrom(port);
  if (usable === port) return port;
  throw new InvalidArgumentError(`It would put an emulator on a port that browsers block. Try ${usable}.`);
}

/** Starts emulators that keep their data from one run to the next, and sweeps as the scheduler would. */
export async function startPlaying(project: PlayProject, onLine: (line: string) => void): Promise<Suite> {
  const withUi = existsSync(join(DOWNLOADS, downloadCatalogue().ui.main.binaryPathRelativeToCacheDir));

  await addFunctions(project);
  const suite = await startFromSave(project.data, (data) => startSuite(project, { data, withUi, onLine }));
  if (withUi) console.error(`The Emulator UI is at ${origin(project.ports.ui)}`);

  let warned = '';
  const warn = (failedSteps: string[]): void => {
    const steps = failedSteps.join(', ');
    if (steps && steps !== warned) {
      console.error(
        `Warning: the sweep failed at: ${steps}. A document may be damaged: see ${logOf(project)}.`,
      );
    }
    warned = steps;
  };
  warn(suite.failedSteps);
  void repeat(() => sweep(project.ports).then(warn), SWEEP_EVERY_MS);

  const oneAtATime = pLimit(1);
  const save = (): Promise<void> =>
    oneAtATime(saveData, project.ports, project.data).catch((error: Error) =>
      console.error(`The data could not be saved: ${error.message}`),
    );
  void repeat(save, SAVE_EVERY_MS);
  beforeExit(async () => {
    if (!suite.isRunning())
      return console.error('The next start goes on from the last save, up to a minute old.');
    console.error('\nSaving and stopping…');
    await save();
  });
  return suite;
}

async function repeat(work: () => Promise<void>, pauseMs: number): Promise<void> {
  for (await sleep(pauseMs); !EXITING.aborted; await sleep(pauseMs)) {
    await work().catch((error: Error) => EXITING.aborted || console.error(error.message));
  }
}
