import { expect, test } from 'vitest';
import {
  afterUse,
  drawRoomCode,
  initialOf,
  nextRequestAt,
  tableLanguage,
  usedToday,
  readRequest,
  readRoomCode,
  refuseOutright,
} from '../../src/lobby/index.ts';
import { DAILY_LIMITS } from '../../src/lobby/rates.ts';
import { readName } from '../../src/lobby/names.ts';

const read = (request) => readRequest(JSON.stringify(request));
const report = { type: 'report', gameId: 'g', seat: 1, reason: 'spam', note: '' };

test.each([
  null,
  [],
  { type: 'dance' },
  { type: 'join-queue' },
  { type: 'join-queue', bots: false, since: 0 },
  { type: 'set-options', code: 'BCDFG', options: { meetingSeconds: 1 } },
  { ...report, gameId: 'g/views/someone' },
  { ...report, note: '가'.repeat(201) },
])('%j is malformed', (request) => {
  expect(read(request)).toEqual({ ok: false, error: 'malformed' });
});

test('what is not JSON is malformed', () => {
  for (const body of ['{', '', undefined])
    expect(readRequest(body)).toEqual({ ok: false, error: 'malformed' });
});

test('a code that could not be a room’s never becomes a path', () => {
  expect(read({ type: 'leave-room', code: '../players' })).toEqual({ ok: false, error: 'no-such-room' });
});

test.each([
  'bc2fg',
  ' BC-2FG ',
  'ＢＣ２ＦＧ',
  'ㅠㅊ2ㄹㅎ',
  'ㅠㅊ2ㅀ',
  'BC2FG)',
  '“BC2FG”.',
  '(https://example.test/room/BC2FG)로 와',
  'Come! https://example.test/room/BC2FG?from=kakao',
])('"%s" is read as the code', (typed) => expect(readRoomCode(typed)).toBe('BC2FG'));

test('a code whose keys made whole syllables on a Hangul keyboard is read', () => {
  expect(readRoomCode('ㅠㅊㅇㄹ2')).toBe('BCDF2');
  for (const typed of ['갉7', '갉7'.normalize('NFD')]) expect(readRoomCode(typed)).toBe('RKFR7');
});

test('the first and last codes can be read back', () => {
  for (const code of [drawRoomCode(() => 0), drawRoomCode((limit) => limit - 1)])
    expect(readRoomCode(code)).toBe(code);
});

test('a name is one composed line of up to 16 characters that can be seen', () => {
  expect(readName(` ${'민지'.normalize('NFD')}\n\u202e🦊 `).value).toBe('민지 🦊');
  expect(readName('가'.repeat(16).normalize('NFD')).ok).toBe(true);
  expect(readName('가'.repeat(17)).error).toBe('name-too-long');
  for (const blank of ['', '\u3000', '\u3164', '\u200b\u2800'])
    expect(readName(blank).error).toBe('name-needed');
});

test('a name is counted and cut by what a person sees as one character', () => {
  for (const character of ['🇰🇷', '👨‍👩‍👧‍👦', '👍🏽']) {
    expect(readName(character.repeat(16)).value).toBe(character.repeat(16));
    expect(readName(character.repeat(17)).error).toBe('name-too-long');
    expect(initialOf(`${character}민수`)).toBe(character);
  }
  expect(initialOf('\u3164민수')).toBe('민');
});

test('a name cannot carry a pile of accents, a line break or a direction override', () => {
  expect(readName(`a${'\u0301'.repeat(200)}`).value.length).toBeLessThanOrEqual(4);
  expect(readName(`${'👩\u200d'.repeat(20)}👩`).error).toBe('name-too-long');
  expect(readName('a\u2028b\u0085c\u202ed').value).toBe('a b cd');
});

test.each([
  [['en'], 'en'],
  [['en', 'en', 'ko'], 'en'],
  [['en', null, null], 'en'],
  [['en', 'ko'], 'ko'],
  [[null], 'ko'],
])('a table of %j speaks %s', (spoken, language) => expect(tableLanguage(spoken)).toBe(language));

test('the day’s counts start again at midnight in Korea, and the last request of a day closes the rest of it', () => {
  const midnight = Date.parse('2027-01-02T00:00+09:00');
  const spent = { ...usedToday(null, midnight - 1), requests: DAILY_LIMITS.requests };
  expect(usedToday(spent, midnight - 86_400_000)).toBe(spent);
  expect(usedToday(spent, midnight).requests).toBe(0);
  expect(nextRequestAt(spent, 0, midnight - 60_000)).toBe(midnight);
  expect(nextRequestAt(usedToday(null, midnight), 1e15, midnight)).toBeLessThanOrEqual(midnight + 2000);
});

test('a rate allows its burst at once, then one for each interval, and saves up no more than a burst', () => {
  let allowedFrom = 0;
  const usesAt = (now) => {
    let uses = 0;
    for (; now >= allowedFrom; uses++) allowedFrom = afterUse({ burst: 5, everyMs: 100 }, allowedFrom, now);
    return uses;
  };
  expect([1000, 1099, 1100, 1300, 9000].map(usesAt)).toEqual([5, 0, 1, 2, 5]);
});

test('a ban, a seat, a pause, a room and a daily limit each close only what they should', () => {
  const types = [
    'join-queue',
    'leave-queue',
    'practice',
    'create-room',
    'enter-room',
    'start-room',
    'report',
  ];
  const refused = (circumstances) =>
    types.filter((type) => refuseOutright({ type }, { room: null, today: {}, ...circumstances }));
  expect(refused({})).toEqual([]);
  expect(refused({ banned: true })).toEqual([
    'join-queue',
    'practice',
    'create-room',
    'enter-room',
    'start-room',
    'report',
  ]);
  expect(refused({ seated: true })).toEqual(['join-queue', 'practice', 'create-room', 'start-room']);
  expect(refused({ room: 'BCDFG' })).toEqual(['join-queue']);
  expect(refused({ today: { games: DAILY_LIMITS.games } })).toEqual(['join-queue', 'practice', 'start-room']);
  expect(refused({ today: { rooms: DAILY_LIMITS.rooms, reports: DAILY_LIMITS.reports } })).toEqual([
    'create-room',
    'report',
  ]);
  expect(refused({ paused: true })).toEqual(['join-queue', 'practice', 'start-room']);
});
