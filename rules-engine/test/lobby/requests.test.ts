import { expect, test } from 'vitest';
import {
  afterUse,
  drawRoomCode,
  readName,
  readRequest,
  readRoomCode,
  refuseOutright,
} from '../../src/lobby/index.ts';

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

test.each(['bc2fg', ' BC-2FG ', 'ＢＣ２ＦＧ', 'Come! https://example.test/room/BC2FG?from=kakao'])(
  '"%s" is read as the code',
  (typed) => expect(readRoomCode(typed)).toBe('BC2FG'),
);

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

test('a rate allows its burst at once, then one for each interval, and saves up no more than a burst', () => {
  let allowedFrom = 0;
  const usesAt = (now) => {
    let uses = 0;
    for (; now >= allowedFrom; uses++) allowedFrom = afterUse({ burst: 5, everyMs: 100 }, allowedFrom, now);
    return uses;
  };
  expect([1000, 1099, 1100, 1300, 9000].map(usesAt)).toEqual([5, 0, 1, 2, 5]);
});

test('a ban, a seat and a pause each close only what they should', () => {
  const types = [
    'join-queue',
    'leave-queue',
    'practice',
    'create-room',
    'enter-room',
    'start-room',
    'report',
  ];
  const refused = (circumstances) => types.filter((type) => refuseOutright({ type }, circumstances));
  expect(refused({})).toEqual([]);
  expect(refused({ banned: true })).toEqual([
    'join-queue',
    'create-room',
    'enter-room',
    'start-room',
    'report',
  ]);
  expect(refused({ seated: true })).toEqual(['join-queue', 'practice', 'create-room', 'start-room']);
  expect(refused({ paused: true })).toEqual(['join-queue', 'practice', 'start-room']);
});
