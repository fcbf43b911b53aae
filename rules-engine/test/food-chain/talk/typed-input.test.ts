import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { completions, readTyped, whisperOpening } from '../../../src/food-chain/index.ts';
import { inMeeting, RULEBOOK } from '../kit.ts';

const NICKNAMES = [
  ['콩', 'Bean'],
  ['콩나물', 'Beansprout'],
  ['가버낫', 'Gabeonat'],
  ['해님', 'Sunny'],
  ['해', 'Sun'],
];
const players = Array.from({ length: 13 }, (_, index) => {
  const [ko, en] = NICKNAMES[index] ?? [`손${'하'.repeat(index)}`, `Guest${'a'.repeat(index)}`];
  return { seat: index + 1, nickname: { ko, en }, alive: true };
});
const cast = { players, roles: RULEBOOK.roles };
const read = (line) => {
  const typed = readTyped(line, cast);
  return typed.ok ? typed.value : { mistake: typed.error.kind };
};

describe('a whisper', () => {
  test.each([
    ['/귓 콩 안녕', 1],
    ['/귓 콩나물 안녕', 2],
    ['/w Bean 안녕', 1],
    ['/W BEANSPROUT 안녕', 2],
    ['/귓 3 안녕', 3],
    ['/귓 3번 안녕', 3],
    ['/귓 ３ 안녕', 3],
    ['/귓 12 안녕', 12],
    ['  /귓   콩    안녕  ', 1],
    ['/귓\u3000콩\u3000안녕', 1],
    ['/귓\u00a0콩\t안녕', 1],
    ['／귓 콩 안녕', 1],
    ['₩귓 콩 안녕', 1],
    ['\\w bean 안녕', 1],
    ['/ 귓 콩 안녕', 1],
    ['/ㅈ 콩 안녕', 1],
    ['\u200b/귓 콩 안녕', 1],
    ['\u200d\u3164/귓 콩 안녕', 1],
    ['/귓 가버낫 안녕'.normalize('NFD'), 3],
    ['/귓 콩님 안녕', 1],
    ['/귓 콩님에게 안녕', 1],
    ['/귓 @콩, 안녕', 1],
    ['/귓 해님 안녕', 4],
    ['/귓 해님님 안녕', 4],
    ['/귓 해님에게 안녕', 4],
    ['/귓 해 안녕', 5],
  ])('%j reaches seat %i', (line, target) => {
    expect(read(line)).toEqual({ kind: 'whisper', target, text: '안녕' });
  });

  test('begun by a tap reaches the player tapped, in either language', () => {
    for (const { seat, nickname } of players)
      for (const language of ['ko', 'en'])
        expect(read(`${whisperOpening(nickname[language], language)}hi`).target).toBe(seat);
  });
});

test.each(['/공격 콩나물', '/attack beansprout', '/공격 2', '/공격 콩나물님 ', '/attack 콩나물 님'])(
  '%j attacks seat 2',
  (line) => {
    expect(read(line)).toEqual({ kind: 'attack', target: 2 });
  },
);

test.each([
  ['/귓 콩나 안녕', 'unknown-name'],
  ['/귓 콩안녕', 'unknown-name'],
  ['/귓 14 안녕', 'unknown-name'],
  ['/귓 0 안녕', 'unknown-name'],
  ['/귓 -1 안녕', 'unknown-name'],
  ['/귓 1-2 안녕', 'unknown-name'],
  ['/귓 님 안녕', 'unknown-name'],
  ['/귓 콩', 'whisper-usage'],
  ['/귓', 'whisper-usage'],
  ['귓 3 나 사자', 'missing-slash'],
  ['?w 3 I am the lion', 'missing-slash'],
  ['.귓속말 콩님 나 사자', 'missing-slash'],
  ['/공격', 'attack-usage'],
  ['/공격 1 2', 'attack-usage'],
  ['/귓콩 안녕', 'unknown-command'],
  ['/귯 콩 안녕', 'unknown-command'],
  ['/', 'unknown-command'],
  ['가'.repeat(201), 'too-long'],
  ['😀'.repeat(101), 'too-long'],
  [`/귓 콩 ${'가'.repeat(201)}`, 'too-long'],
])('%j is a private mistake: %s', (line, mistake) => {
  expect(read(line)).toEqual({ mistake });
});

test('no line that starts with a slash is ever chat', async () => {
  const line = fc.tuple(
    fc.constantFrom('/', ' /', '／', '\u3000/', '\ufeff/'),
    fc.string({ unit: 'binary' }),
  );
  await fc.assert(
    fc.property(line, (parts) => read(parts.join('')).kind !== 'chat'),
    { seed: 1, numRuns: 300 },
  );
});

test('other lines are chat, as one composed line', () => {
  expect(read(' a/b\nc ')).toEqual({ kind: 'chat', text: 'a/b c' });
  expect(read('\\o/').kind).toBe('chat');
  expect(read('가'.repeat(200).normalize('NFD')).text).toBe('가'.repeat(200));
  expect(read('귓 좀 주세요').kind).toBe('chat');
  expect(read(' \u200b\u3164 ')).toEqual({ kind: 'blank' });
});

describe('completion', () => {
  const { legal } = inMeeting().view('lion');
  const view = { players, legal: { ...legal, whisper: [1, 2, 3, 4, 5, 12], attack: [] } };
  const labels = (line, language = 'ko') => completions(line, view, language).map(({ label }) => label);

  test('offers only the commands that are legal now, in the language of the reader', () => {
    expect(labels('/')).toEqual(['/귓']);
    expect(labels('/ㄱ')).toEqual(['/귓']);
    expect(labels('/', 'en')).toEqual(['/w']);
    expect(labels('/공격 ')).toEqual([]);
    expect(labels('안녕')).toEqual([]);
  });

  test.each(['가', '갑', 'ㄱㅂ', 'gab', '3'])('finds 가버낫 from %j', (start) => {
    expect(completions(`/귓 ${start}`, view, 'ko')).toEqual([
      { label: '가버낫', seat: 3, line: '/귓 가버낫 ' },
    ]);
  });

  test('puts a whole name before the longer ones that it begins', () => {
    expect(labels('/귓 해')).toEqual(['해', '해님']);
  });

  test('stops once the name is finished', () => {
    expect(labels('/귓 ')).toHaveLength(6);
    expect(labels('/귓 콩 ')).toEqual([]);
  });
});

test('a whisper keeps a 님 that begins it', () => {
  expect(read('/귓 콩 님 사자죠?')).toEqual({ kind: 'whisper', target: 1, text: '님 사자죠?' });
});
