// Every npm script starts here. This file and those it imports run on Node 20 with no package installed.
import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { dirname, join } from 'node:path';
import { findNode } from './setup/node.js';
import { installPackages } from './setup/packages.js';
import { LOCAL, ROOT } from './setup/paths.js';
import { explain } from './setup/user-error.js';
import { putOnPath } from './setup/programs.js';

const [script = '', ...args] = process.argv.slice(2);

try {
  const node = await findNode();
  putOnPath(dirname(node));
  await installPackages(node);
  run(node);
} catch (error) {
  explain(error);
}

/** @param {string} node */
function run(node) {
  // npm moves to the project's root, but file arguments are relative to where it was called.
  const { INIT_CWD: cwd, NODE_OPTIONS = '', ...env } = process.env;
  const child = spawn(node, [join(ROOT, script), ...args], {
    cwd,
    env: {
      // The emulators start a process for each function and each timer, and every one loads the same SDKs.
      NODE_COMPILE_CACHE: join(LOCAL, 'compile-cache'),
      ...env,
      NODE_OPTIONS: `${NODE_OPTIONS} --conditions=food-chain-source`.trim(),
    },
    stdio: 'inherit',
  });
  child.on('error', explain);
  child.on('exit', (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));

  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    // On Windows the console has told the child already, and kill() would cut its clean-up short.
    process.on(signal, () => process.platform === 'win32' || child.kill(signal));
  }
  // The shell between npm and this process dies of a signal without passing it on.
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || child.kill('SIGTERM'), 500).unref();
}
