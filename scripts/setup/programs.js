import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const ENDINGS = process.platform === 'win32' ? ['.exe', '.cmd', '.bat'] : [''];

/** @param {string} path */
export function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * Every program of this name in the folders, which are those on PATH unless given.
 * @param {string} name
 */
export function findPrograms(name, folders = (process.env.PATH ?? '').split(delimiter)) {
  return folders.flatMap((folder) => ENDINGS.map((ending) => join(folder, name + ending))).filter(isFile);
}

/** @param {string} folder */
export function putOnPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH ?? ''}`;
}

/**
 * Runs an installer and says whether it worked. It prints to stderr, which keeps stdout clean for `--json`.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runInstaller(program, args, options) {
  // Windows runs batch files only through a shell.
  const shell = /\.(cmd|bat)$/i.test(program);
  const quote = (/** @type {string} */ word) => (shell ? `"${word}"` : word);
  return (
    spawnSync(quote(program), args.map(quote), { stdio: ['ignore', 2, 2], shell, ...options }).status === 0
  );
}
