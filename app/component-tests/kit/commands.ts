// What a test asks of the browser from outside the page. These run in Node.
import { join } from 'node:path';

const fingers = new WeakMap();

export const commands = {
  /** Touches points of the test's frame, as a finger does: whatever is there gets the tap. */
  async touch({ page, iframe }, x, y, gapsMs) {
    const frame = await iframe.owner().boundingBox();
    for (const gap of gapsMs) {
      await page.waitForTimeout(gap);
      await page.touchscreen.tap(frame.x + x, frame.y + y);
    }
  },

  /** One finger through `[type, x, y, ms]` steps. The times are stamped on the events, so a speed is exact. */
  async finger({ page, iframe }, steps) {
    const frame = await iframe.owner().boundingBox();
    const devtools = await (fingers.get(page) ??
      fingers.set(page, page.context().newCDPSession(page)).get(page));
    const began = Date.now();
    for (const [type, x, y, ms = 0] of steps) {
      const touchPoints =
        type === 'touchStart' || type === 'touchMove' ? [{ x: frame.x + x, y: frame.y + y }] : [];
      await devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (began + ms) / 1000 });
    }
  },

  emulateMedia: ({ page }, media) => page.emulateMedia(media),

  /** Saves a picture in the folder that SCREENSHOTS names, and does nothing without it. */
  async saveScreenshot({ iframe }, name) {
    const folder = process.env.SCREENSHOTS;
    if (folder)
      await iframe.owner().screenshot({ path: join(folder, `${name}.png`), animations: 'disabled' });
  },
};
