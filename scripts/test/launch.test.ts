import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

// A checkout with nothing but the launcher, on a machine with nothing on PATH.
const clone = realpathSync(mkdtempSync(join(tmpdir(), 'launch ')));
afterAll(() => rmSync(clone, { recursive: true }));
for (const path of ['package.json', 'scripts/launch.js', 'scripts/setup']) {
  cpSync(path, join(clone, path), { recursive: true });
}
const lockfile = (version) => JSON.stringify({ packages: { 'node_modules/a': { version } } });
write('node_modules/.package-lock.json', lockfile('1.0.0'));
for (const name of ['execa', 'fflate']) {
  symlinkSync(realpathSync(join('node_modules', name)), join(clone, 'node_modules', name), 'junction');
}

function write(path, text) {
  mkdirSync(dirname(join(clone, path)), { recursive: true });
  writeFileSync(join(clone, path), text);
}

function launch(script, { args = [], env = {}, wanted = '1.0.0' } = {}) {
  write('script.ts', script);
  write('package-lock.json', lockfile(wanted));
  const options = { cwd: clone, encoding: 'utf8', env: { PATH: '', HOME: clone, ...env } };
  return spawnSync(process.execPath, ['scripts/launch.js', 'script.ts', ...args], options);
}

test('a script gets its arguments and the caller’s folder, and its exit code comes back', () => {
  const script =
    'console.log(JSON.stringify([process.cwd(), ...process.argv.slice(2)])); process.exit(3 as number);';
  const folder = join(clone, 'scripts');
  const { status, stdout, stderr } = launch(script, {
    args: ['--json', 'a b.csv'],
    env: { INIT_CWD: folder },
  });
  expect([status, JSON.parse(stdout), stderr]).toEqual([3, [folder, '--json', 'a b.csv'], '']);
});

test('changed packages are installed first, and the installer leaves stdout clean', () => {
  write('npm-cli.js', 'console.log("npm", process.argv[2]);');
  const env = { npm_execpath: join(clone, 'npm-cli.js') };
  const { stdout, stderr } = launch('console.log("{}");', { env, wanted: '2.0.0' });
  expect([stdout, stderr]).toEqual(['{}\n', expect.stringContaining('npm install')]);
});

const FOR_EACH_SYSTEM = /macOS +brew .*\n +Windows +winget .*\n +Linux +\w/;

test('a Node that is too old and cannot be fetched is named, with a command for each system', () => {
  write('old.js', 'Object.defineProperty(process.versions, "node", { value: "24.11.0" });');
  const { status, stdout, stderr } = launch('console.log("ran");', {
    env: { NODE_OPTIONS: '--import=./old.js' },
  });
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain('Node 24.12 or later (this is 24.11.0)');
  expect(stderr).toMatch(FOR_EACH_SYSTEM);
});

const finding = (file, finder) => `
  import { explain } from './scripts/setup/user-error.js';
  import { ${finder} } from './scripts/setup/${file}.ts';
  await ${finder}().then(console.log, explain);`;

test('so is a missing Java', () => {
  // The launcher puts Node's own folder on PATH, and a Java may be installed there.
  const { status, stderr } = launch(`process.env.PATH = ''; ${finding('java', 'findJava')}`);
  expect([status, stderr]).toEqual([1, expect.stringContaining('Java 21 or later')]);
  expect(stderr).toMatch(FOR_EACH_SYSTEM);
});

test('so is a missing Firestore emulator, unless a spare jar is named', () => {
  const catalogue = { firestore: { downloadPathRelativeToCacheDir: 'absent.jar' } };
  write('node_modules/firebase-tools/lib/emulator/downloadableEmulatorInfo.json', JSON.stringify(catalogue));
  const script = `process.env.PATH = ''; ${finding('firestore-emulator', 'findFirestoreEmulator')}`;
  const { stderr } = launch(script);
  expect(stderr).toContain('The Firestore emulator is needed');
  expect(stderr).toMatch(FOR_EACH_SYSTEM);

  write('spare.jar', 'jar');
  const { stdout } = launch(script, { env: { FIRESTORE_EMULATOR_SPARE_JAR: join(clone, 'spare.jar') } });
  expect(stdout.trim()).toBe(join(clone, '.local/firestore/launcher.jar'));
});
