import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeExit } from '../commands/processes.ts';
import { isHeld } from '../setup/lock.js';
import { UserError } from '../setup/user-error.js';
import { origin, PROJECT_ID, type Ports } from './addresses.ts';

// The emulators' export replaces a whole folder, so the one before it is kept until the next has been written.
const [LATEST, PREVIOUS] = ['emulators-latest', 'emulators-previous'];

/** Takes a data folder for this run, since two runs would save over each other. */
export function claimData(folder: string): string {
  const claim = join(folder, 'in-use.pid');
  if (isHeld(claim)) {
    throw new UserError(
      `Another run is using ${folder}. Stop it, or pass --data FOLDER.\nIf there is none, delete ${claim}.`,
    );
  }
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(claim, String(process.pid));
  } catch (error) {
    throw new UserError(`Data cannot be kept in ${folder}: ${(error as Error).message}`);
  }
  beforeExit(async () => rmSync(claim, { force: true }));
  return folder;
}

export function latestSave(folder: string): string | undefined {
  return [join(folder, LATEST), join(folder, PREVIOUS)].find(isWhole);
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
  for (const { localId } of users) await post(update, { localId, validSince: '0' });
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
