import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import pMap from 'p-map';
import { lock } from 'proper-lockfile';
import { beforeExit } from '../commands/processes.ts';
import { UserError } from '../setup/user-error.js';
import { origin, PROJECT_ID, type Ports } from './addresses.ts';

// The emulators' export replaces a whole folder, so the one before it is kept until the next has been written.
const [LATEST, PREVIOUS] = ['emulators-latest', 'emulators-previous'];

/** Takes a data folder for this run, since two runs would save over each other. */
export async function claimData(folder: string): Promise<string> {
  try {
    mkdirSync(folder, { recursive: true });
    // The lock of a run that was killed goes stale within the time that these tries take.
    const retries = { retries: 12, factor: 1, minTimeout: 500 };
    beforeExit(await lock(folder, { lockfilePath: join(folder, 'in-use.lock'), stale: 5000, retries }));
    return folder;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new UserError(
      code === 'ELOCKED'
        ? `Another run is using ${folder}. Stop it, or pass --data FOLDER.`
        : `Data cannot be kept in ${folder}: ${message}`,
    );
  }
}

/** Starts from the newest save that works, or else from nothing. A save that fails is kept under another name. */
export async function startFromSave<Started>(
  folder: string,
  start: (save: string | undefined) => Promise<Started>,
): Promise<Started> {
  const saves = [join(folder, LATEST), join(folder, PREVIOUS)].filter(isWhole);
  const failures: unknown[] = [];
  for (const save of [...saves, undefined]) {
    const started = await start(save).catch((error: unknown) => void failures.push(error));
    if (started === undefined) continue;
    // Only now is it known that the fault was in the saves, and not in the emulators.
    for (const damaged of saves.slice(0, failures.length)) {
      const kept = `${damaged}-damaged-${Date.now()}`;
      renameSync(damaged, kept);
      console.error(`Warning: the emulators could not start from ${damaged}. It is kept as ${kept}.`);
    }
    if (failures.length > 0) console.error(`They started with ${save ? 'the save before it' : 'no data'}.`);
    return started;
  }
  throw failures[0];
}

export async function saveData(ports: Ports, folder: string): Promise<void> {
  const path = join(folder, LATEST);
  if (isWhole(path)) {
    rmSync(join(folder, PREVIOUS), { recursive: true, force: true });
    renameSync(path, join(folder, PREVIOUS));
  }
  await post(`${origin(ports.hub)}/_admin/export`, { path });
}

/** Importing accounts revokes their tokens, which would turn each player who reloads into a stranger. */
export async function restoreSignIns(ports: Ports, save: string): Promise<void> {
  const accounts = readFileSync(join(save, 'auth_export', 'accounts.json'), 'utf8');
  const { users = [] }: { users?: { localId: string }[] } = JSON.parse(accounts);
  const update = `${origin(ports.auth)}/identitytoolkit.googleapis.com/v1/projects/${PROJECT_ID}/accounts:update`;
  await pMap(users, ({ localId }) => post(update, { localId, validSince: '0' }), { concurrency: 8 });
}

async function post(url: string, body: object): Promise<void> {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: 'Bearer owner' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(60_000),
  });
  const answer = await response.text();
  if (!response.ok) throw new Error(answer);
}

function isWhole(save: string): boolean {
  return existsSync(join(save, 'firebase-export-metadata.json'));
}
