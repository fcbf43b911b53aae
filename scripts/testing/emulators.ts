import { join } from 'node:path';
import { check, lock } from 'proper-lockfile';
import { beforeExit } from '../commands/processes.ts';
import { emulatorVariables, origin, PROJECT_ID, TEST_PORTS } from '../emulators/addresses.ts';
import { requireFreePorts } from '../emulators/busy-ports.ts';
import { showAllButRoutine } from '../emulators/output.ts';
import { addFunctions, followSources, type Project } from '../emulators/project.ts';
import { startSuite, type Suite } from '../emulators/suite.ts';
import { EMULATED } from '../setup/paths.js';
import { UserError } from '../setup/user-error.js';

export const TEST_PROJECT: Project = { folder: join(EMULATED, 'test'), ports: TEST_PORTS };

/** Uses the emulators that `npm run emulators` keeps up, or else starts empty ones. */
export async function useTestEmulators(): Promise<NodeJS.ProcessEnv> {
  if (!(await check(TEST_PROJECT.folder, { realpath: false }))) await start();
  return { ...process.env, ...emulatorVariables(TEST_PORTS) };
}

export async function keepTestEmulators(): Promise<Suite> {
  const suite = await start(showAllButRoutine);
  await followSources(TEST_PROJECT);
  // The lock tells other commands that the emulators are up.
  beforeExit(await lock(TEST_PROJECT.folder, { realpath: false }));
  return suite;
}

async function start(onLine?: (line: string) => void): Promise<Suite> {
  await requireFreePorts(TEST_PORTS, 'Another test run may be going on. Let it finish, or stop it.');
  await addFunctions(TEST_PROJECT);
  const suite = await startSuite(TEST_PROJECT, { onLine, beforeFirstSweep: turnOffBalanceSimulation });
  if (suite.failedSteps.length === 0) return suite;
  throw new UserError(
    `The sweep failed at: ${suite.failedSteps.join(', ')}. The logs are in ${TEST_PROJECT.folder}.`,
  );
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
