import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, context, type BuildOptions } from 'esbuild';
import manifest from '../../functions/package.json' with { type: 'json' };
import { ROOT } from '../setup/paths.js';
import { UserError } from '../setup/user-error.js';
import { checkPhrases } from '../talk/check-phrases.ts';
import { sheetsForEsbuild } from './sheets.ts';

const DEPLOYED = 'functions/src/index.ts';
const LOCAL = 'functions/src/local.ts';

/**
 * Writes the folder that Firebase uploads. No workspace package can be installed there, so the engine is
 * bundled in, and the folder's own manifest names only the Firebase SDKs.
 */
export function buildFunctions(folder: string, warmInstance = false): Promise<void> {
  return bundle(DEPLOYED, folder, warmInstance);
}

/** The same for the emulators, with the call that the local staff link makes. */
export function buildLocalFunctions(folder: string): Promise<void> {
  return bundle(LOCAL, folder, false);
}

async function bundle(entry: string, folder: string, warmInstance: boolean): Promise<void> {
  checkPhrases();
  writeManifest(folder);
  const define = { 'process.env.WARM_INSTANCES': warmInstance ? '1' : '0' };
  await build({ ...bundleOptions(entry, folder), define }).catch(() => {
    throw new UserError('The functions did not build: see the errors above.');
  });
}

/** Rebuilds on every change. Resolves to a function that stops watching. */
export async function watchFunctions(folder: string): Promise<() => Promise<void>> {
  const watcher = await context(bundleOptions(LOCAL, folder));
  await watcher.watch();
  return () => watcher.dispose();
}

function bundleOptions(entry: string, folder: string): BuildOptions {
  return {
    absWorkingDir: ROOT,
    entryPoints: { index: entry },
    outdir: folder,
    bundle: true,
    // What only `import()` reaches, such as the solo games, is not even parsed at a cold start.
    splitting: true,
    platform: 'node',
    target: 'node24',
    format: 'esm',
    // Escaped, the bots' weights would be three times the size.
    charset: 'utf8',
    conditions: ['food-chain-source'],
    external: Object.keys(manifest.dependencies),
    plugins: [sheetsForEsbuild],
    // Bundled CommonJS packages still require Node's own modules.
    banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
    logLevel: 'warning',
  };
}

function writeManifest(folder: string): void {
  const installedVersion = (name: string): string =>
    JSON.parse(readFileSync(join(ROOT, 'node_modules', name, 'package.json'), 'utf8')).version;
  const uploaded = {
    name: 'food-chain-functions',
    version: manifest.version,
    private: true,
    type: 'module',
    main: 'index.js',
    engines: { node: '24' },
    dependencies: Object.fromEntries(
      Object.keys(manifest.dependencies).map((name) => [name, installedVersion(name)]),
    ),
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(uploaded, null, 2)}\n`);
}
