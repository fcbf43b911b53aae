// What a test asks of the browser from outside the page. These run in Node.
import { join } from 'node:path';

export const commands = {
  /** Touches points of the test's frame, as a finger does: whatever is there gets the tap. */
  async touch({ page, iframe }, x, y, gapsMs) {
    const frame = await iframe.owner().boundingBox();
    for (const gap of gapsMs) {
      await page.waitForTimeout(gap);
      await page.touchscreen.tap(frame.x + x, frame.y + y);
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
