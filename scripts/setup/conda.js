import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installAlone } from './install-lock.js';
import { LOCAL } from './paths.js';
import { findPrograms, isFile, runInstaller } from './programs.js';

/**
 * The path of a program from conda-forge, fetched into `.local/` the first time. Undefined if it can't be had.
 * @param {string} program
 * @param {string} spec
 */
export async function fromConda(program, spec) {
  const prefix = join(LOCAL, spec.replace('=', '-'));
  // Written last, so that an interrupted download is never taken for a whole one.
  const receipt = join(prefix, 'installed');
  if (!existsSync(receipt)) {
    await installAlone(() => {
      if (!existsSync(receipt) && installers().some((installer) => create(installer, prefix, spec))) {
        writeFileSync(receipt, '');
      }
    });
  }
  const folders = ['lib/jvm/bin', 'Library/lib/jvm/bin', 'bin', 'Library/bin', '.'];
  const paths = folders.map((folder) => join(prefix, folder));
  return existsSync(receipt) ? findPrograms(program, paths)[0] : undefined;
}

function installers() {
  const onPath = ['micromamba', 'mamba', 'conda'].map((name) => findPrograms(name)[0]);
  // Where these are shell functions, only the variables lead to the programs.
  const named = [process.env.MAMBA_EXE, process.env.CONDA_EXE];
  return [...new Set([...onPath, ...named])].flatMap((path) => (path && isFile(path) ? [path] : []));
}

/**
 * @param {string} installer
 * @param {string} prefix
 * @param {string} spec
 */
function create(installer, prefix, spec) {
  console.error(`Fetching ${spec} from conda-forge into ${prefix} (once)…`);
  rmSync(prefix, { recursive: true, force: true });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  return runInstaller(installer, ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, spec]);
}
