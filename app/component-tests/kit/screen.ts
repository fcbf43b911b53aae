import axe from 'axe-core';
import { expect, onTestFinished } from 'vitest';
import { commands, page } from 'vitest/browser';

// The plain entry would unmount, before each test, what the set-up has just mounted.
export { render } from 'vitest-browser-svelte/pure';

const SIZES = { phone: [360, 740], sideways: [740, 360], desktop: [1280, 800] };

/** Takes `'phone'`, `'sideways'`, `'desktop'` or `[width, height]`. */
export const resize = (size) => page.viewport(...(SIZES[size] ?? size));

/** Two touches on one spot. Unlike `click()`, the second does not wait until it can land. */
export async function doubleTap(locator, gapMs = 150) {
  const element = await locator.findElement();
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  await commands.touch(x + width / 2, y + height / 2, [0, gapMs]);
}

/** With `SCREENSHOTS=folder`, saves the screen there as `name.png`. */
export const screenshot = (name) => commands.saveScreenshot(name);

/** Fails on any serious or critical fault that axe finds in the page as it stands. */
export async function expectAccessible() {
  const { violations } = await axe.run(document.body, { preload: false, resultTypes: ['violations'] });
  const faults = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
  expect(faults).toEqual([]);
}

/** Sets the browser's text size, as a multiple of the usual, for the rest of the test. */
export function enlargeText(factor) {
  document.documentElement.style.fontSize = `${factor * 100}%`;
  onTestFinished(() => document.documentElement.style.removeProperty('font-size'));
}
