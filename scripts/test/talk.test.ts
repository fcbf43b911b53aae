import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execaNode } from 'execa';
import { afterAll, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'talk-'));
afterAll(() => rmSync(folder, { recursive: true }));

function talk(name, lines, ...options) {
  const file = join(folder, name);
  writeFileSync(file, lines.join('\r\n'));
  const script = join(import.meta.dirname, '../talk/main.ts');
  return execaNode(script, [...options, file], {
    nodeOptions: ['--conditions=food-chain-source'],
    reject: false,
  });
}

test('the person types a line every 7 s in seat 1, and --all adds the other rooms to the same game', async () => {
  const typed = ['나 사슴', '', '/귓 3 너 뭐야?', ...Array.from({ length: 8 }, (_, index) => `ㅋ ${index}`)];
  const run = async (name, ...options) =>
    JSON.parse((await talk(name, typed, '--seed', 'x', '--as', '사슴', '--json', ...options)).stdout).lines;
  const [own, all] = await Promise.all([run('own.txt'), run('all.txt', '--all')]);

  const sent = own.filter(({ seat }) => seat === 1);
  expect(sent.map(({ at }) => at)).toEqual(Array.from({ length: 10 }, (_, index) => 5000 + 7000 * index));
  expect(sent[0]).toEqual({
    at: 5000,
    seat: 1,
    channel: 'meeting',
    text: '나 사슴',
    signals: [{ kind: 'i-am', role: 'deer' }],
  });
  expect(own.find(({ whisperTo }) => whisperTo === 1)).toMatchObject({ channel: 'meeting' });
  expect(all).toEqual(expect.arrayContaining(own));
  expect(all.length).toBeGreaterThan(own.length);
  expect(all.map(({ at }) => at)).toEqual(all.map(({ at }) => at).toSorted((a, b) => a - b));
});

test('a line that the game would not send is named', async () => {
  const { exitCode, stderr } = await talk('bad.txt', ['hi', '/w 99 hello']);
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/bad\.txt, line 2: .*unknown-name/);
});
