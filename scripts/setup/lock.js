import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOCAL } from './paths.js';

/**
 * Whether the process whose id is in this file still runs.
 * @param {string} file
 */
export function isHeld(file) {
  try {
    return process.kill(Number(readFileSync(file, 'utf8')), 0);
  } catch {
    return false;
  }
}

/**
 * Does the work while no other command in this checkout does work of the same name.
 * @template Result
 * @param {string} name
 * @param {() => Result | Promise<Result>} work
 * @returns {Promise<Result>}
 */
export async function exclusively(name, work) {
  const file = join(LOCAL, `${name}.lock`);
  mkdirSync(LOCAL, { recursive: true });
  for (let tries = 1; !take(file); tries++) {
    if (tries === 20) console.error(`Waiting for another command. If none is running, delete ${file}.`);
    if (isHeld(file)) await sleep(250);
    else rmSync(file, { force: true });
  }
  try {
    return await work();
  } finally {
    rmSync(file, { force: true });
  }
}

/** @param {string} file */
function take(file) {
  try {
    writeFileSync(file, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === 'EEXIST') return false;
    throw error;
  }
}
