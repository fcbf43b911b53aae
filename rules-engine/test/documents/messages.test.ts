import { describe, expect, test } from 'vitest';
import { MESSAGE, openOrNull } from '../../src/documents/index.ts';

const stamp = { toMillis: () => 0 };
const envelope = { seat: 1, channel: 'meeting', to: [1, 2], at: stamp, expireAt: stamp };
const open = (fields) => openOrNull(MESSAGE, { ...envelope, ...fields });
const signal = { kind: 'i-am', role: 'otter' };

describe('a message of the first release', () => {
  test.each([
    ['a plain line', { text: 'hi' }, { kind: 'chat', text: 'hi', signals: [] }],
    ['a typed claim', { text: 'otter', signal }, { kind: 'chat', text: 'otter', signals: [signal] }],
    ['a tapped signal', { signal }, { kind: 'chat', text: '', signals: [signal] }],
    ['a typed whisper', { target: 2, text: 'hi' }, { kind: 'whisper', target: 2, text: 'hi', signals: [] }],
    ['a tapped whisper', { target: 2, signal }, { kind: 'whisper', target: 2, text: '', signals: [signal] }],
    ['a notice', { target: 2 }, { kind: 'whisper-notice', target: 2 }],
  ])('%s opens whole', (_, stored, opened) => {
    expect(open(stored)).toEqual({ ...envelope, ...opened });
  });
});

test('a line whose signals make no sense keeps its words', () => {
  expect(open({ kind: 'chat', text: 'grr', signals: [{ kind: 'roar' }] })).toMatchObject({
    text: 'grr',
    signals: [],
  });
});
