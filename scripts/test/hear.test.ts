import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { abuseCheck } from '@food-chain/rules-engine/moderation';
import iconv from 'iconv-lite';
import { afterAll, describe, expect, test } from 'vitest';
import { figuresOf, RULEBOOK, scoreCorpus } from '../hear/score.ts';

const linesOf = (file) => readFileSync(file, 'utf8').split('\n');
const scored = (name) => scoreCorpus(linesOf(`scripts/hear/corpus/${name}.txt`));

describe('the corpus', () => {
  test('has no line veiled but those that swear', () => {
    const swears = /fuck|shit|\bass(es)?\b|ㅅㅂ|ㅈ까|새끼|지랄|병신|닥쳐/;
    const lines = readdirSync('scripts/hear/corpus').flatMap((file) =>
      linesOf(`scripts/hear/corpus/${file}`),
    );
    expect(lines.filter(abuseCheck(RULEBOOK)).filter((line) => !swears.test(line))).toEqual([]);
  });

  test.each(['korean', 'english', 'everyday'])('%s is read as labelled', (name) => {
    const lines = scored(name);
    expect(lines.length).toBeGreaterThan(100);
    expect(lines.filter(({ verdict }) => verdict !== 'exact')).toEqual([]);
  });

  test('lists as misread only what still is', () => {
    expect(scored('misread').filter(({ verdict }) => verdict === 'exact')).toEqual([]);
  });

  // These show no lines when they fail, so that the lines stay unseen.
  test('of unseen lines is read 80% exactly, and at most 5% wrongly', () => {
    const { exact, wrong } = figuresOf(scored('unseen'));
    expect(exact).toBeGreaterThanOrEqual(0.8);
    expect(wrong).toBeLessThanOrEqual(0.05);
  });

  test('of unseen idioms is read wrongly at most 5% of the time', () => {
    expect(figuresOf(scored('unseen-idioms')).wrong).toBeLessThanOrEqual(0.05);
  });

  test('of unseen everyday Korean is taken for game talk at most 1% of the time', () => {
    const { lines, wrong } = figuresOf(scored('unseen-everyday'));
    expect(lines).toBeGreaterThanOrEqual(100);
    expect(wrong).toBeLessThanOrEqual(0.01);
  });

  test('is scored exact, missed or wrong', () => {
    const lines = scoreCorpus([
      '# A note',
      '',
      '나 사슴 => i-am deer',
      '나 사슴 => i-am deer, greet',
      '나 사슴',
      'ㅋㅋ',
    ]);
    expect(lines.map(({ verdict }) => verdict)).toEqual(['exact', 'missed', 'wrong', 'exact']);
    expect(figuresOf(lines)).toEqual({ lines: 4, meaningful: 2, exact: 0.5, wrong: 0.25 });
  });
});

test("the manual's examples mean what it says", () => {
  const [, section] = readFileSync('docs/talk.md', 'utf8').split(/^## /m);
  const rows = section.split('\n').map((line) => line.split('|').map((cell) => cell.trim()));
  const examples = rows
    .filter((cells) => cells.length === 6 && cells[1].startsWith('`'))
    .flatMap(([, kind, , , lines]) =>
      lines.split('; ').map((text) => ({ text, kind: kind.replaceAll('`', '') })),
    );
  expect(new Set(examples.map(({ kind }) => kind)).size).toBe(21);
  for (const { text, kind } of examples)
    expect(
      scoreCorpus([text])[0].read.map((signal) => signal.split(' ')[0]),
      text,
    ).toEqual([kind]);
});

describe('npm run hear', () => {
  const folder = mkdtempSync(join(tmpdir(), 'hear-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  function run(content, ...options) {
    const file = join(folder, 'chat.txt');
    writeFileSync(file, content);
    const args = ['--conditions=food-chain-source', 'scripts/hear/main.ts', ...options, file];
    return spawnSync(process.execPath, args, { encoding: 'utf8' });
  }

  const CHAT = '나 사슴이야\n\n3번 봤는데 사자임\nㅋㅋ\n';

  test.each([
    ['UTF-16 with CRLF', Buffer.from(`\ufeff${CHAT.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['CP949 with no last line break', iconv.encode(CHAT.trimEnd(), 'cp949')],
  ])('gives a list for each line of %s, blank ones too', (_, content) => {
    expect(JSON.parse(run(content, '--json').stdout)).toEqual({
      signals: [[{ kind: 'i-am', role: 'deer' }], [], [{ kind: 'saw', seat: 3, role: 'lion' }], []],
      abusive: [false, false, false, false],
    });
  });

  test('says which lines are abusive', () => {
    const { abusive } = JSON.parse(run('악어새 끼워줘\n\n병신아\nfuck you', '--json').stdout);
    expect(abusive).toEqual([false, false, true, true]);
  });

  test('prints each line beside its reading', () => {
    expect(run(CHAT).stdout).toBe(
      '나 사슴이야  →  i-am deer\n\n3번 봤는데 사자임  →  saw 3 lion\nㅋㅋ  →  nothing\n',
    );
  });

  test('refuses a file over 1 MB', () => {
    const { status, stdout, stderr } = run('hi\n'.repeat(400_000), '--json');
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(/chat\.txt: .*1 MB/);
  });
});
