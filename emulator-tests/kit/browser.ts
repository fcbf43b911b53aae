import { AxeBuilder } from '@axe-core/playwright';
import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { HOST } from '../../scripts/emulators/addresses.ts';

export { expect };

const SIZES = {
  phone: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

export interface PlayerOptions extends BrowserContextOptions {
  language?: 'ko' | 'en';
  size?: keyof typeof SIZES;
}

/**
 * `newPlayer` opens a blank page in a browser context of its own, which is a new anonymous player. The test
 * fails if a page throws, breaks the content security policy, or asks anything of another host.
 */
export const test = base.extend<{ newPlayer: (options?: PlayerOptions) => Promise<Page> }>({
  newPlayer: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async ({ language = 'en', size = 'desktop', ...options } = {}) => {
      const locale = language === 'ko' ? 'ko-KR' : 'en-US';
      const context = await browser.newContext({ locale, ...SIZES[size], ...options });
      contexts.push(context);
      watchForFaults(context, faults);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

// When its stream breaks, the Firestore SDK tries this image to see if it is online. The policy blocks it.
const SDK_PROBE = '/images/cleardot.gif';

function watchForFaults(context: BrowserContext, faults: string[]): void {
  const report = (fault: string): unknown => fault.includes(SDK_PROBE) || faults.push(fault);
  context.on('weberror', (thrown) => report(String(thrown.error().stack)));
  context.on(
    'console',
    (message) => message.text().includes('Content Security Policy') && report(message.text()),
  );
  context.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith('http') && hostname !== HOST) report(`Requested ${request.url()}`);
  });
}

/** Fails on any serious or critical fault that axe finds in the page as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  // Text that is still fading in would be judged by a contrast that it does not keep.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect?.getComputedTiming().endTime) && animation.playbackRate)
        animation.finish();
    }
  });
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ preload: false, resultTypes: ['violations'] })
    .analyze();
  const faults = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target.join(' ')}: ${node.failureSummary}`),
    );
  expect(faults).toEqual([]);
}
