import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { withPairs } from '../roles/pairs.ts';
import { readRolesFile } from '../roles/roles-file.ts';
import { foodChain } from '../simulate/food-chain.ts';
import { DEFAULT_SETTINGS, withRoles, writeRoleSheet } from '@food-chain/rules-engine/food-chain/design';

const ROOT = join(import.meta.dirname, '../..');
const ROLES_FILE = join(ROOT, 'rules-engine/content/food-chain/roles.csv');
const DESIGN = { roles: (await readRolesFile(ROLES_FILE)).roles, settings: DEFAULT_SETTINGS, casts: {} };
const folder = mkdtempSync(join(tmpdir(), 'roles-'));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const simulate = (options, seed = '7') =>
  foodChain.run({ games: 5, seed, options, onProgress: () => undefined });

test('the command prints the same JSON for the same seed and roles, in whatever order the rows stand', async () => {
  const [header, ...rows] = readFileSync(ROLES_FILE, 'utf8').trim().split('\n');
  const file = save('reversed.csv', [header, ...rows.reverse()].join('\r\n'));
  const args = ['food-chain', '--games', '5', '--seed', '7', '--roles', file, '--json'];
  const { stdout } = spawnSync(
    process.execPath,
    ['--conditions=food-chain-source', join(ROOT, 'scripts/simulate/main.ts'), ...args],
    { encoding: 'utf8' },
  );
  const report = JSON.parse(stdout);
  expect(report).toEqual((await simulate({})).json);
  expect([report.games, Object.keys(report.winRate).length]).toEqual([5, 13]);
  expect(report.winRate).not.toEqual((await simulate({}, '8')).json.winRate);
});

test("the report says that its figures are bots', and shows the change that a setting makes", async () => {
  const { text, json } = await simulate({ set: ['rounds=1'], compare: true });
  expect(text).toMatch(/Every player is a bot.*95% interval +change.*round 1 +eaten/s);
  expect(json.previousWinRate).toEqual((await simulate({})).json.winRate);
});

test('an import disables a role that the file lacks, and deletes it only when told to prune', () => {
  const { otter, ...others } = DESIGN.roles;
  expect(withRoles(DESIGN, others).roles.otter).toEqual({ ...otter, enabled: false });
  expect(withRoles(DESIGN, others, { prune: true }).roles).toEqual(others);
});

test('setting a field is refused if it adds a problem, but not for one that was there', () => {
  expect(() => withPairs(DESIGN, 'lion', ['home=sky'])).toThrow('roles/lion, home = "sky"');
  const faulty = { ...DESIGN, settings: { ...DEFAULT_SETTINGS, rounds: 99 } };
  expect(withPairs(faulty, 'settings', ['paused=true']).settings.paused).toBe(true);
});

test('merged cells that leave one animal allied draw a warning', async () => {
  const warn = vi.spyOn(console, 'warn').mockReturnValue();
  onTestFinished(() => warn.mockRestore());
  await readRolesFile(ROLES_FILE);
  expect(warn).not.toHaveBeenCalled();

  const blanked = ['otter', 'deer', 'rabbit'].map((id) => [id, { ...DESIGN.roles[id], allied: '' }]);
  await readRolesFile(
    save('merged.csv', writeRoleSheet({ ...DESIGN.roles, ...Object.fromEntries(blanked) })),
  );
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/merged\.csv: .*mallard.*allied/));
});

test("a cast is simulated by its id, from the shipped ones or a designer's sheet, with the table's figures", async () => {
  const { json } = await simulate({ cast: 'seats-6', set: ['rounds=2'] });
  expect(json).toMatchObject({
    cast: 'seats-6',
    aloneShare: expect.any(Number),
    gamesWithAKill: expect.any(Number),
  });
  expect([Object.keys(json.winRate).length, json.deathsByRound.length]).toEqual([6, 2]);
  await expect(simulate({ cast: 'seats-99' })).rejects.toThrow(/no cast seats-99.*rulebook, seats-5/);

  const casts = save(
    'casts.csv',
    'ID;nameKo;nameEn;Animals;changes;enabled\r\nmine;내 것;Mine;사자, 쥐, 사슴, 토끼, 염소;rounds=1;예',
  );
  expect((await simulate({ cast: 'mine', casts })).json.deathsByRound).toHaveLength(1);
  await expect(simulate({ casts })).rejects.toThrow('with --cast: mine');
});

test('a cast is made only with its animals, so a misspelt id makes none', () => {
  const fields = ['nameKo=가', 'nameEn=A', 'animals=lion rat deer rabbit goat', 'goat.strays=2'];
  expect(withPairs(DESIGN, 'casts/mine', fields).casts.mine).toMatchObject({
    changes: 'goat.strays=2',
    enabled: true,
  });
  expect(() => withPairs(DESIGN, 'casts/mine', ['rounds=3'])).toThrow('There is no role or cast casts/mine');
});
