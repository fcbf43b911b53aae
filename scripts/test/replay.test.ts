import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const EXAMPLE = 'docs/scenarios/hungry-eagle.json';
const folder = mkdtempSync(join(tmpdir(), 'replay-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const replay = (...args) =>
  spawnSync(process.execPath, ['--conditions=food-chain-source', 'scripts/replay/main.ts', ...args], {
    encoding: 'utf8',
  });

test('each file gives one line of JSON, however an editor encoded it', () => {
  const marked = `\ufeff${readFileSync(EXAMPLE, 'utf8')}`;
  const { stdout, status } = replay(
    '--json',
    EXAMPLE,
    file('bom.json', marked),
    file('wide.json', Buffer.from(marked, 'utf16le')),
  );
  const [result, ...others] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([status, others]).toEqual([0, [result, result]]);
  expect(result).toMatchObject({
    peeks: ['rabbit', 'refused'],
    rounds: [
      { areas: { eagle: 'forest', deer: 'field' }, attacks: ['kill', 'nothing', 'backfire'], starved: [] },
      { areas: { eagle: 'sky' }, attacks: ['backfire', 'kill', 'refused'], starved: [] },
      { attacks: ['kill'], starved: ['eagle'] },
      { attacks: [], starved: [] },
    ],
    dead: ['chameleon', 'eagle', 'hyena', 'lion', 'otter', 'plover'],
    winners: ['crocodile', 'crow', 'deer', 'hyena', 'mallard', 'plover', 'rabbit'],
  });
});

test('without --json it tells the story', () => {
  expect(replay(EXAMPLE).stdout).toContain('The lion attacks the snake: the lion dies.');
});

test('an unreadable file is named, with the key and what is allowed, and the others still play', () => {
  const { stdout, stderr, status } = replay(
    '--json',
    file('key.json', '{"round":[]}'),
    file('area.json', '{"rounds":[{"moves":{"lion":"sea"}}]}'),
    file('animal.json', '{"meeting":{"peeks":[["crow","dodo"]]}}'),
    file('five.json', '{"rounds":[{},{},{},{},{}]}'),
    file('torn.json', '{"rounds":'),
    file('large.json', `{}${' '.repeat(1_000_000)}`),
    file('long.json', JSON.stringify({ meeting: { peeks: Array(200_000).fill(0) } })),
    file('faults.json', JSON.stringify({ meeting: { peeks: Array(1000).fill(0) } })),
    file('deep.json', `{"rounds":${'['.repeat(200_000)}${']'.repeat(200_000)}}`),
    file('empty.json', '{}'),
  );
  expect([status, stdout.trim().split('\n').length]).toEqual([1, 1]);
  expect(stderr).toMatch(/key\.json: .*unknown key round\. Allowed: .*rounds/);
  expect(stderr).toContain(
    'area.json: rounds[0].moves.lion: found "sea". Allowed: river, sky, field, forest',
  );
  expect(stderr).toContain('animal.json: meeting.peeks[0][1]: found "dodo". Allowed: chameleon, crocodile');
  expect(stderr).toContain('five.json: rounds: found a list of 5. Allowed: a list of up to 4 rounds');
  expect(stderr).toContain('torn.json: not valid JSON');
  expect(stderr).toContain('large.json: The file is over 1 MB');
  expect(stderr).toContain('long.json: meeting.peeks: found a list of 200000. Allowed: a list of up to 1000');
  expect(stderr).toContain('faults.json: …and 970 more.');
  expect(stderr).toContain('deep.json: rounds[0]: found a list of 1.');
});
