import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installAlone } from './install-lock.js';
import { npm } from './npm.js';
import { ROOT } from './paths.js';
import { UserError } from './user-error.js';

// npm's own record of what it has installed.
const INSTALLED = join(ROOT, 'node_modules', '.package-lock.json');

/**
 * Installs the packages, unless those in the lockfile are there already.
 * @param {string} node
 */
export async function installPackages(node) {
  if (upToDate()) return;
  await installAlone(() => {
    if (upToDate()) return;
    console.error('Installing packages…');
    const command = existsSync(INSTALLED) ? ['install', '--no-save'] : ['ci'];
    if (!npm(ROOT, [...command, '--include=dev', '--include=optional'], node))
      throw new UserError('The packages could not be installed. Check the connection, and run `npm ci`.');
  });
}

function upToDate() {
  if (!existsSync(INSTALLED)) return false;
  const installed = packagesIn(INSTALLED);
  return Object.entries(packagesIn(join(ROOT, 'package-lock.json')))
    .filter(([path, { optional, extraneous }]) => path.includes('node_modules/') && !optional && !extraneous)
    .every(([path, { version }]) => path in installed && installed[path]?.version === version);
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean, extraneous?: boolean }>}
 */
function packagesIn(lockfile) {
  return JSON.parse(readFileSync(lockfile, 'utf8')).packages;
}
