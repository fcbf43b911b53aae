import { expect, test } from 'vitest';
import { readDuration, readId, readReason, readRoles } from '../ops/arguments.ts';

test('a time is read in minutes, hours, days or weeks', () => {
  const minutes = ['30m', '1.5h', ' 7D ', '2 weeks'].map((typed) => readDuration(typed) / 60_000);
  expect(minutes).toEqual([30, 90, 10_080, 20_160]);
});

test.each([
  ...['7', '0d', '-1h', '1M', '1month', '9999w', ''].map((typed) => [readDuration, typed]),
  [readId, 'a/b'],
  [readReason, ' \u3164'],
  [readReason, 'x'.repeat(201)],
  [readRoles, 'admin'],
  [readRoles, ','],
])('%o refuses %j', (read, typed) => {
  expect(() => read(typed)).toThrow(expect.objectContaining({ code: 'commander.invalidArgument' }));
});
