import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm } from '../setup/npm.js';
import { ROOT } from '../setup/paths.js';
import { UserError } from '../setup/user-error.js';

/** Gives a folder that has a manifest the part of our lockfile that it needs, so it installs what we tested. */
export function writeLockfile(folder: string): void {
  const lockfile = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  const packages = Object.entries<{ link?: boolean }>(lockfile.packages).filter(
    ([path, { link }]) => path.startsWith('node_modules/') && !link,
  );
  const borrowed = {
    lockfileVersion: lockfile.lockfileVersion,
    packages: { '': {}, ...Object.fromEntries(packages) },
  };
  writeFileSync(join(folder, 'package-lock.json'), JSON.stringify(borrowed));

  // npm drops every entry that the manifest does not lead to.
  const options = ['--prefix', folder, '--prefer-offline', '--omit-lockfile-registry-resolved'];
  if (!npm(folder, ['install', '--package-lock-only', ...options])) {
    throw new UserError(`No lockfile could be written in ${folder}.`);
  }
}
