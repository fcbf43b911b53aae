import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { HealthMonitor } from '../../src/lib/firebase/health.ts';
import { QUIET_MS } from '../../src/lib/firebase/timing.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

/** A game's monitor on a modelled line, whose stream takes four round trips to open and stays dead once it dies. */
function onLine(roundTripMs = 50) {
  const line = {
    isUp: true,
    isClosed: false,
    isStreamAlive: true,
    probes: 0,
    knocks: 0,
    restarts: 0,
    states: [],
  };
  let waiting = [];
  let stream = 0;
  const answerIn = (ms) => {
    const asked = stream;
    setTimeout(() => {
      if (asked === stream && line.isStreamAlive) for (const answer of waiting.splice(0)) answer();
    }, ms);
  };
  const monitor = new HealthMonitor({
    probe: () =>
      new Promise((resolve) => {
        line.probes++;
        waiting = [...waiting, resolve];
        answerIn(roundTripMs);
      }),
    knock: (withinMs) =>
      new Promise((resolve, reject) => {
        if (!line.isUp || roundTripMs > withinMs) return setTimeout(reject, withinMs);
        line.knocks++;
        setTimeout(resolve, roundTripMs, line.isClosed ? 'closed' : 'open');
      }),
    restart() {
      line.restarts++;
      stream++;
      line.isStreamAlive = line.isUp && !line.blocksStreams;
      answerIn(4 * roundTripMs);
    },
  });
  monitor.health.subscribe(() => line.states.push(monitor.health.current));
  const stopChecking = monitor.keepChecking(QUIET_MS);
  return Object.assign(line, {
    monitor,
    stopChecking,
    health: () => monitor.health.current,
    die: () => Object.assign(line, { isUp: false, isStreamAlive: false }),
  });
}

test.each([0, 1300, 5400, 5600, 9000])(
  'a line that dies in silence after %i ms shows within 10 s',
  async (ms) => {
    const line = onLine();
    await pass(ms);
    line.die();
    await pass(10_000);
    expect(line.health()).not.toBe('live');
    await pass(5000);
    expect(line.health()).toBe('offline');
  },
);

test.each([10_100, 12_700, 45_000, 600_300])(
  'after %i ms dead it is mended within 3 s, by one restart',
  async (ms) => {
    const line = onLine(300);
    line.die();
    await pass(ms);
    expect(line.restarts).toBe(0);
    line.isUp = true;
    await pass(3000);
    expect(line).toMatchObject({ restarts: 1, states: expect.arrayContaining(['behind', 'live']) });
    expect(line.health()).toBe('live');
  },
);

test('a round trip of 3 s is steady: always live, and never restarted', async () => {
  const line = onLine(3000);
  await pass(120_000);
  expect(line).toMatchObject({ restarts: 0, knocks: 0, states: [] });
});

test('on a slow line a restart gets the time to finish', async () => {
  const line = onLine(3000);
  line.isStreamAlive = false;
  await pass(60_000);
  expect(line.restarts).toBe(1);
  expect(line.health()).toBe('live');
});

test('a slow answer is shown as behind, but its stream is not restarted', async () => {
  const line = onLine(3000);
  setTimeout(line.monitor.expect(), 12_000);
  await pass(30_000);
  expect(line).toMatchObject({ restarts: 0, states: ['behind', 'live'] });
});

test('where streams are blocked and requests are not, the tries thin out', async () => {
  const line = Object.assign(onLine(), { blocksStreams: true, isStreamAlive: false });
  await pass(600_000);
  expect(line.health()).toBe('behind');
  expect(line.knocks).toBeLessThan(50);
});

test('a game that keeps hearing things pays for no probe, and a silent one for one in 5.5 s', async () => {
  const line = onLine();
  for (let second = 0; second < 60; second += 5) await pass(5000).then(() => line.monitor.heard());
  expect(line.probes).toBe(0);
  await pass(60_000);
  expect(line.probes).toBe(10);
});

test('a hidden tab probes seldom, and a page with no place never', async () => {
  const line = onLine();
  line.monitor.setVisible(false);
  await pass(60_000);
  expect(line.probes).toBe(2);
  line.stopChecking();
  await pass(600_000);
  expect(line.probes).toBe(2);
});

test('a page that returns is behind until it hears, and keeps a stream that has lived', async () => {
  const line = onLine();
  line.monitor.setVisible(false);
  line.monitor.setVisible(true);
  expect(line.health()).toBe('behind');
  await pass(100);
  expect(line).toMatchObject({ restarts: 0, probes: 1, knocks: 1, states: ['behind', 'live'] });
});

test('a stream that died while the phone slept is mended within 3 s of waking', async () => {
  const line = onLine();
  line.monitor.setVisible(false);
  line.isStreamAlive = false;
  await pass(15_000);
  line.monitor.setVisible(true);
  await pass(3000);
  expect(line).toMatchObject({ restarts: 1, states: ['behind', 'live'] });
});

test('a closed database is named, and its reopening is noticed', async () => {
  const line = Object.assign(onLine(), { isClosed: true });
  line.monitor.refused();
  await pass(60_000);
  expect(line).toMatchObject({ restarts: 0, states: ['closed'] });
  line.isClosed = false;
  await pass(5000);
  expect(line).toMatchObject({ restarts: 1, states: ['closed', 'live'] });
});

test('a closed database is named even if the first knock is lost', async () => {
  const line = Object.assign(onLine(), { isClosed: true, isUp: false });
  line.monitor.refused();
  await pass(2000);
  line.isUp = true;
  await pass(5000);
  expect(line.health()).toBe('closed');
});

test('a dead stream is mended on a line whose round trip is 6 s', async () => {
  const line = Object.assign(onLine(6000), { isStreamAlive: false });
  await pass(120_000);
  expect(line.restarts).toBe(1);
  expect(line.states).toContain('live');
});
