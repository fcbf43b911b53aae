// This lock guards the installing of packages, so it cannot come from one.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOCAL } from './paths.js';

const FILE = join(LOCAL, 'setup.lock');

/**
 * Installs something while no other command in this checkout does.
 * @template Result
 * @param {() => Result} install
 * @returns {Promise<Result>}
 */
export async function installAlone(install) {
  mkdirSync(LOCAL, { recursive: true });
  for (let tries = 1; !take(); tries++) {
    if (tries === 20) console.error(`Waiting for another command. If none is running, delete ${FILE}.`);
    if (holderRuns()) await sleep(250);
    else rmSync(FILE, { force: true });
  }
  try {
    return install();
  } finally {
    rmSync(FILE, { force: true });
  }
}

function take() {
  try {
    writeFileSync(FILE, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === 'EEXIST') return false;
    throw error;
  }
}

function holderRuns() {
  try {
    return process.kill(Number(readFileSync(FILE, 'utf8')), 0);
  } catch {
    return false;
  }
}
