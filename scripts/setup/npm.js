import { findPrograms, runInstaller } from './programs.js';

/**
 * Runs npm in a folder and says whether it worked.
 * @param {string} cwd
 * @param {string[]} args
 */
export function npm(cwd, args, node = process.execPath) {
  // Under `npm run -s`, npm would otherwise inherit the silence and hide why it failed.
  const all = [...args, '--ignore-scripts', '--no-dry-run', '--no-audit', '--no-fund', '--loglevel=error'];
  const script = process.env.npm_execpath;
  return script?.endsWith('npm-cli.js')
    ? runInstaller(node, [script, ...all], { cwd })
    : runInstaller(findPrograms('npm')[0] ?? 'npm', all, { cwd });
}
