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
});
