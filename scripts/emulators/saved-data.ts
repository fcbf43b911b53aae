import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeExit } from '../commands/processes.ts';
import { isHeld } from '../setup/lock.js';
import { Problem } from '../setup/problem.js';
import { origin, type Ports } from './addresses.ts';

// The emulators' export replaces a whole folder, so the one before it is kept until the next has been written.
const [LATEST, PREVIOUS] = ['emulators-latest', 'emulators-previous'];

/** Takes a data folder for this run, since two runs would save over each other. */
export function claimData(folder: string): string {
  const claim = join(folder, 'in-use.pid');
  if (isHeld(claim)) {
    throw new Problem(
      `Another run is using ${folder}. Stop it, or pass --data FOLDER.\nIf there is none, delete ${claim}.`,
    );
  }
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(claim, String(process.pid));
  } catch (error) {
    throw new Problem(`Data cannot be kept in ${folder}: ${(error as Error).message}`);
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
  const response = await fetch(`${origin(ports.hub)}/_admin/export`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ path }),
    signal: AbortSignal.timeout(60_000),
  });
  if (!response.ok) throw new Error(await response.text());
}

function isWhole(save: string): boolean {
  return existsSync(join(save, 'firebase-export-metadata.json'));
}
