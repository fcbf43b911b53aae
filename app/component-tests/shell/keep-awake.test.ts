import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import KeepAwake from '#lib/shell/KeepAwake.svelte';
import { allowWakeLock } from '#lib/shell/wake-lock.ts';
import { render } from '../kit/screen.ts';

let locks, isTapping, wasGranted;
const held = () => locks.filter((lock) => !lock.released).length;

// As in WebKit: the first lock needs a tap, and later ones do not.
beforeEach(() => {
  [locks, isTapping, wasGranted] = [[], false, false];
  vi.spyOn(navigator.userActivation, 'hasBeenActive', 'get').mockReturnValue(false);
  vi.spyOn(navigator.wakeLock, 'request').mockImplementation(async () => {
    if (!(wasGranted ||= isTapping)) throw new DOMException('No tap', 'NotAllowedError');
    const lock = { released: false, release: async () => (lock.released = true) };
    locks.push(lock);
    return lock;
  });
});
afterEach(() => vi.restoreAllMocks());

test('an earlier tap is enough to keep the screen on later, until it is no longer needed', async () => {
  isTapping = true;
  await allowWakeLock();
  isTapping = false;
  expect(held()).toBe(0);
  const { unmount } = await render(KeepAwake);
  await expect.poll(held).toBe(1);
  await unmount();
  await expect.poll(held).toBe(0);
});

test('after a reload the player is asked for a tap, and many taps take one lock', async () => {
  await render(KeepAwake);
  await expect.element(page.getByText('Tap anywhere to keep the screen on.')).toBeVisible();
  isTapping = true;
  await userEvent.tripleClick(document.documentElement, { force: true, position: { x: 5, y: 5 } });
  await expect.poll(held).toBe(1);
  expect(locks).toHaveLength(1);
});

test('a lock that was lost while the page was hidden is taken again', async () => {
  wasGranted = true;
  await render(KeepAwake);
  await expect.poll(held).toBe(1);
  await locks[0].release();
  document.dispatchEvent(new Event('visibilitychange'));
  await expect.poll(held).toBe(1);
});
