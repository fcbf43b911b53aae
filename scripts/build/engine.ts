import { globSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import manifest from '../../rules-engine/package.json' with { type: 'json' };
import { runQuietly } from '../commands/processes.ts';
import { npm } from '../setup/npm.js';
import { ROOT } from '../setup/paths.js';
import { UserError } from '../setup/user-error.js';
import { TOOLS } from '../setup/tools.ts';
import { inlineSheets } from './sheets.ts';

const ENGINE = join(ROOT, 'rules-engine');

/** Compiles the engine, for use outside this workspace. Inside it, everything runs the source. */
export async function buildEngine(): Promise<void> {
  rmSync(join(ENGINE, 'dist'), { recursive: true, force: true });
  const built = await runQuietly([TOOLS.tsc, '--project', join(ENGINE, 'tsconfig.build.json')]);
  if (!built) throw new UserError('The engine did not build: see the errors above.');
  for (const module of globSync('content/**/*.js', { cwd: ENGINE })) {
    const compiled = join(ENGINE, 'dist', module);
    mkdirSync(dirname(compiled), { recursive: true });
    writeFileSync(compiled, await inlineSheets(join(ENGINE, module)));
  }
}

/** Writes the engine's package into a folder. Resolves to its path. */
export async function packEngine(folder: string): Promise<string> {
  await buildEngine();
  if (!npm(ENGINE, ['pack', '--pack-destination', folder]))
    throw new UserError('The engine could not be packed.');
  return join(folder, `food-chain-rules-engine-${manifest.version}.tgz`);
}
