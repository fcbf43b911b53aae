import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ServerClock } from '../../src/lib/firebase/clock.ts';

const SERVER = 1_800_000_000_000;
const MINUTE = 60_000;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Reads the server's clock now, on a device that is `offBy` ahead of it. */
function read(clock, offBy, outMs, backMs) {
  vi.setSystemTime(SERVER + offBy);
  clock.read(SERVER - backMs, Date.now() - outMs - backMs, Date.now());
}

test.each([5, -5])('a device that is %i minutes out keeps the server’s time', (minutes) => {
  const clock = new ServerClock();
  read(clock, minutes * MINUTE, 100, 100);
  expect(clock.now()).toBe(SERVER);
  expect(clock.isGood).toBe(true);
});

test('slow readings narrow each other, and never spoil a quick one', () => {
  const clock = new ServerClock();
  read(clock, MINUTE, 3000, 50);
  expect(clock.isGood).toBe(false);
  read(clock, MINUTE, 50, 3000);
  read(clock, MINUTE, 4000, 200);
  expect(clock.now()).toBe(SERVER);
});

test('when the device’s clock is changed, the next reading follows it', () => {
  const clock = new ServerClock();
  read(clock, 0, 50, 50);
  read(clock, 60 * MINUTE, 50, 50);
  expect(clock.now()).toBe(SERVER);
});

test('before any reading, a clock that lies outside the phase starts from its opening', () => {
  const clock = new ServerClock();
  vi.setSystemTime(SERVER + 5 * MINUTE);
  clock.guess(SERVER, SERVER + MINUTE);
  expect(clock.now()).toBe(SERVER);
});
