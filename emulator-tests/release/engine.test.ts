import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { playScenario } from '@food-chain/rules-engine/food-chain/scenario';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import scenario from '../../docs/scenarios/hungry-eagle.json' with { type: 'json' };
import manifest from '../../rules-engine/package.json' with { type: 'json' };
import { writeLockfile } from '../../scripts/build/lockfile.ts';
import { npm } from '../../scripts/setup/npm.js';
import { ROOT } from '../../scripts/setup/paths.js';
import { TOOLS } from '../../scripts/setup/tools.ts';
import { RULEBOOK } from '../kit/games.ts';
import { folderOutside, node } from './outside.ts';

const folder = folderOutside();
const entries = Object.keys(manifest.exports).filter((path) => !path.includes('*'));

const REPLAY = `
${entries.map((path, index) => `export * as entry${index} from '${manifest.name}${path.slice(1)}';`).join('\n')}
import { defaultRuleset } from '@food-chain/rules-engine/food-chain/design';
import { playScenario, readScenario, type ScenarioResult } from '@food-chain/rules-engine/food-chain/scenario';

export function replay(rolesCsv: string, json: unknown): ScenarioResult {
  const ruleset = defaultRuleset(rolesCsv);
  const scenario = readScenario(json, ruleset);
  if (!scenario.ok) throw new Error(scenario.error.join());
  // @ts-expect-error This would compile if the types had decayed to any.
  void (ruleset.roles[0]?.home satisfies 'moon' | undefined);
  // @ts-expect-error And so would this.
  void scenario.value.noSuchKey;
  return playScenario(scenario.value, ruleset);
}`;

const MAIN = `
import { readFileSync } from 'node:fs';
import { replay } from './replay.js';
const roles = readFileSync(new URL(import.meta.resolve('@food-chain/rules-engine/content/food-chain/roles.csv')), 'utf8');
console.log(JSON.stringify(replay(roles, JSON.parse(readFileSync('scenario.json', 'utf8')))));`;

test('the engine, packed and installed elsewhere, replays a game with its types intact', async () => {
  rmSync(join(ROOT, 'rules-engine/dist'), { recursive: true, force: true });
  const { stdout } = await execa('npm', ['pack', '-w', 'rules-engine', '--pack-destination', folder], {
    cwd: ROOT,
  });
  const dependencies = { [manifest.name]: `file:${stdout.split('\n').at(-1)}` };
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ type: 'module', dependencies }));
  writeLockfile(folder);
  expect(npm(folder, ['ci', '--prefer-offline'])).toBe(true);

  writeFileSync(join(folder, 'replay.ts'), REPLAY);
  writeFileSync(join(folder, 'main.js'), MAIN);
  copyFileSync(join(ROOT, 'docs/scenarios/hungry-eagle.json'), join(folder, 'scenario.json'));
  await node(folder, [TOOLS.tsc, '--strict', '--module', 'nodenext', 'replay.ts']);
  expect(JSON.parse(await node(folder, ['main.js']))).toEqual(playScenario(scenario, RULEBOOK));
});
