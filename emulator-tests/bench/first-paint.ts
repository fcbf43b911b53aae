import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import config from '../playwright.config.ts';

const LATENCY_MS = 300;

/** Gzipped kilobytes of every script that a new visitor's browser had received when the lobby's heading appeared. */
export async function firstPaintKb() {
  const { baseURL, launchOptions } = config.use;
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage();
    // Over loopback, art that the lobby asks for as it draws, and does not wait for, could arrive before it is done.
    await page.route('**/*.js', (route) =>
      sleep(LATENCY_MS)
        .then(() => route.continue())
        .catch(() => undefined),
    );
    await page.addInitScript(() => {
      new MutationObserver(
        () => document.querySelector('h1') && (window.drawnAt ??= performance.now()),
      ).observe(document, {
        childList: true,
        subtree: true,
      });
    });
    await page.goto(baseURL);
    await page.locator('h1').waitFor();
    const scripts = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .filter(({ name, responseEnd }) => name.endsWith('.js') && responseEnd <= window.drawnAt)
        .map(({ name }) => name),
    );
    let bytes = 0;
    for (const url of new Set(scripts)) bytes += gzipSync(await (await fetch(url)).bytes()).length;
    return bytes / 1000;
  } finally {
    await browser.close();
  }
}
