import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import {
  defineFormat,
  describeUnopened,
  idField,
  openDocument,
  stampField,
} from '../../src/documents/index.ts';

const NOTE = defineFormat({
  path: (id: string) => `notes/${id}`,
  version: 3,
  schema: z.object({
    version: z.literal(3),
    lines: z.array(z.string()),
    pinned: z._default(z.boolean(), false),
  }),
  upgrades: {
    1: ({ body }) => ({ text: body }),
    2: ({ text }) => ({ lines: z.string().parse(text).split('\n') }),
  },
});

test('a document of the current version opens, and a field added since gets its default', () => {
  expect(openDocument(NOTE, { version: 3, lines: ['a'] })).toEqual({
    ok: true,
    value: { version: 3, lines: ['a'], pinned: false },
  });
});

test.each([{ body: 'a\nb' }, { version: 1, body: 'a\nb' }, { version: 2, text: 'a\nb' }])(
  'an older document passes through each upgrade in turn: %j',
  (old) => {
    expect(openDocument(NOTE, old)).toEqual({
      ok: true,
      value: { version: 3, lines: ['a', 'b'], pinned: false },
    });
  },
);

test.each([
  [undefined, /^notes\/a is missing$/],
  [{ version: 4 }, /^notes\/a has format 4, which only a newer release can read$/],
  [{ version: 3, lines: ['a', 7] }, /^notes\/a is damaged \(lines\.1: /],
  [{ version: '3', lines: [] }, /^notes\/a is damaged \(version: /],
  [{ version: 2, text: 7 }, /^notes\/a is damaged/],
])('%j does not open, and the reason is told', (data, reason) => {
  const opened = openDocument(NOTE, data);
  expect(opened.ok || describeUnopened(NOTE.path('a'), opened.error)).toMatch(reason);
});

test('opening never throws', async () => {
  const stored = fc.record({ version: fc.oneof(fc.nat(4), fc.anything()), text: fc.anything() });
  await fc.assert(
    fc.property(fc.oneof(stored, fc.anything()), (data) => typeof openDocument(NOTE, data).ok === 'boolean'),
    { seed: 1 },
  );
});

test('an id cannot be empty or lead to another path, and a timestamp is not text', () => {
  const isId = (text: string) => idField.safeParse(text).success;
  expect(['', 'a/b', '..', ' a', '__x__'].filter(isId)).toEqual([]);
  expect(isId('in-play')).toBe(true);
  expect([null, 'today', 5, { toMillis: () => 5 }].map((at) => stampField.safeParse(at).success)).toEqual([
    false,
    false,
    false,
    true,
  ]);
});
