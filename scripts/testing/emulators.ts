import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeExit } from '../commands/processes.ts';
import { emulatorVariables, origin, PROJECT_ID, TEST_PORTS } from '../emulators/addresses.ts';
import { requireFreePorts } from '../emulators/busy-ports.ts';
import { showAllButRoutine } from '../emulators/output.ts';
import { addFunctions, followSources, type Project } from '../emulators/project.ts';
import { startSuite, type Suite } from '../emulators/suite.ts';
import { isHeld } from '../setup/lock.js';
import { EMULATED } from '../setup/paths.js';

export const TEST_PROJECT: Project = { folder: join(EMULATED, 'test'), ports: TEST_PORTS };
const KEEPER = join(TEST_PROJECT.folder, 'keeper.pid');

/** Uses the emulators that `npm run emulators` keeps up, or else starts empty ones. */
export async function useTestEmulators(): Promise<NodeJS.ProcessEnv> {
  if (!isHeld(KEEPER)) await start();
  return { ...process.env, ...emulatorVariables(TEST_PORTS) };
}

export async function keepTestEmulators(): Promise<Suite> {
  const suite = await start(showAllButRoutine);
  await followSources(TEST_PROJECT);
  writeFileSync(KEEPER, String(process.pid));
  beforeExit(async () => rmSync(KEEPER, { force: true }));
  return suite;
}

async function start(onLine?: (line: string) => void): Promise<Suite> {
  await requireFreePorts(TEST_PORTS, 'Another test run may be going on. Let it finish, or stop it.');
  await addFunctions(TEST_PROJECT);
  return startSuite(TEST_PROJECT, { onLine, beforeFirstSweep: turnOffBalanceSimulation });
}

/** Or else the first tests would share the processor with thousands of bots' games. */
export async function turnOffBalanceSimulation(ports = TEST_PORTS): Promise<void> {
  const documents = `${origin(ports.firestore)}/v1/projects/${PROJECT_ID}/databases/(default)/documents`;
  const response = await fetch(`${documents}/settings/food-chain`, {
    method: 'PATCH',
    headers: { authorization: 'Bearer owner' },
    body: JSON.stringify({ fields: { balanceGames: { integerValue: 0 } } }),
  });
  if (!response.ok) throw new Error(`The settings could not be written: ${await response.text()}`);
}
