import './kit/environment.ts';
import { defineConfig } from '@playwright/test';
import { origin, TEST_PORTS } from '../scripts/emulators/addresses.ts';
import { launchOptions } from '../scripts/setup/chromium.ts';

const SOLO_GAMES = /(colosseum|project-ss)\.spec\.ts$/;

export default defineConfig({
  testDir: 'browser',
  outputDir: '../test-results',
  // The solo games never touch the database, so they run beside the files that take turns on it.
  workers: 2,
  projects: [
    { name: 'online', testIgnore: SOLO_GAMES, workers: 1 },
    { name: 'solo', testMatch: SOLO_GAMES, workers: 1 },
  ],
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Only guards against hangs: no test asserts how long anything takes.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: process.env.SITE_URL ?? origin(TEST_PORTS.hosting),
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: launchOptions(),
  },
});
