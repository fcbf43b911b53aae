import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SHIPPED_DESIGN } from '@food-chain/rules-engine/food-chain/design';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { db, resetData } from '../kit/emulators.ts';
import { changeRoles, changeSettings } from '../kit/settings.ts';

const MAIN = join(import.meta.dirname, '../../scripts/roles/main.ts');
const folder = mkdtempSync(join(tmpdir(), 'roles-'));
const file = join(folder, '역할 표.csv');

function roles(...args) {
  const env = { ...process.env, LC_ALL: 'en_US.UTF-8' };
  return new Promise((resolve) =>
    execFile(
      process.execPath,
      ['--conditions=food-chain-source', MAIN, ...args],
      { env },
      (error, stdout, stderr) => resolve({ failed: Boolean(error), stdout, stderr }),
    ),
  );
}

const read = async (path) => (await db.doc(path).get()).data();
const editFile = (edit) => writeFileSync(file, edit(readFileSync(file, 'utf8')));

beforeEach(resetData);
afterAll(() => rmSync(folder, { recursive: true }));

test('an export, edited and imported, is shown as a difference and applied whole or not at all', async () => {
  await roles('export', file);
  editFile((csv) => csv.replace('lion,1,field', 'lion,1,forest').replace('deaths,9', 'deaths,99'));
  expect(await roles('import', file)).toMatchObject({
    failed: true,
    stderr: expect.stringContaining('row 17: roles/snake, winArgument = "99"'),
  });
  expect((await read('roles/lion')).home).toBe('field');

  editFile((csv) => csv.replace('deaths,99', 'deaths,8').replace(/^otter.*\r\n/m, ''));
  const { stdout } = await roles('import', file);
  expect(stdout.trim().split('\n')).toEqual([
    '~ roles/lion home: "field" → "forest"',
    '~ roles/otter enabled: true → false',
    '~ roles/snake winArgument: 9 → 8',
    'Applied to the emulators.',
    `Live: ${(await read('status/ruleset')).live}, for 12 players.`,
  ]);
});

test('the history lists each change, and restoring an entry brings back its very ruleset', async () => {
  const { live: first } = await read('status/ruleset');
  await changeRoles({ template: { enabled: true }, lion: { peeks: 2, note: 'Too weak?' } });
  await changeSettings({ paused: true });
  await roles('set', 'settings', 'rounds=3');

  const { stdout } = await roles('history');
  expect(stdout).toMatch(
    new RegExp(`live.*rounds: 4 → 3.*lion peeks: 1 → 2.*\\+ roles/template.*${first}`, 's'),
  );
  await roles('restore', first.slice(0, 6));
  expect(await read('status/ruleset')).toMatchObject({ live: first, paused: true, problems: [] });
  expect((await read('roles/lion')).note).toBe('Too weak?');
});

test('casts go out and in as a sheet, and one is restored without touching the rulebook', async () => {
  const before = await read('status/ruleset');
  const hashOf = ({ casts }) => casts.find(({ id }) => id === 'even-13').live;
  await roles('export', '--casts', file);
  editFile((csv) => csv.replace(SHIPPED_DESIGN.casts['even-13'].changes, 'rounds=2'));
  expect((await roles('import', file)).stdout).toMatch(/^~ casts\/even-13 changes: .* → "rounds=2"\nApplied/);
  expect(hashOf(await read('status/ruleset'))).not.toBe(hashOf(before));

  await roles('restore', hashOf(before), '--cast', 'even-13');
  const after = await read('status/ruleset');
  expect([hashOf(after), after.live]).toEqual([hashOf(before), before.live]);
});
