// Component tests: real components in a real browser, with no emulator and no site build.
import { join } from 'node:path';
import { paraglideVitePlugin } from '@inlang/paraglide-js';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { playwright } from '@vitest/browser-playwright';
import icons from 'unplugin-icons/vite';
import { defaultClientConditions } from 'vite';
import { defineConfig } from 'vitest/config';
import { sheetsForVite } from '../scripts/build/sheets.ts';
import { HOST } from '../scripts/emulators/addresses.ts';
import { launchOptions } from '../scripts/setup/chromium.ts';
import { LOCAL } from '../scripts/setup/paths.js';
import { commands } from './component-tests/kit/commands.ts';

const KIT = join(import.meta.dirname, 'component-tests/kit');
// Apart from the site's own, which a build may be rewriting; and one module for each language, which loads faster.
const MESSAGES = join(LOCAL, 'component-messages');

export default defineConfig({
  root: import.meta.dirname,
  // The app's own settings extend a file that exists only after a build.
  tsconfig: '../tsconfig.base.json',
  publicDir: 'static',
  resolve: {
    conditions: ['food-chain-source', ...defaultClientConditions],
    alias: [
      { find: '#lib/paraglide', replacement: MESSAGES },
      { find: /^\$app\/(env|navigation|state)$/, replacement: join(KIT, 'router.svelte.ts') },
    ],
  },
  // A package that Vite only finds in mid-run would reload the page under a test.
  optimizeDeps: { force: true, entries: ['src/**/*.svelte', 'component-tests/**/*.test.ts'] },
  plugins: [
    sheetsForVite,
    paraglideVitePlugin({
      project: join(import.meta.dirname, 'project.inlang'),
      outdir: MESSAGES,
      strategy: ['baseLocale'],
      outputStructure: 'locale-modules',
    }),
    icons({ compiler: 'svelte' }),
    svelte({ configFile: false, compilerOptions: { runes: true, hmr: false } }),
  ],
  test: {
    include: ['component-tests/**/*.test.ts'],
    api: { host: HOST },
    setupFiles: [join(KIT, 'setup.ts')],
    // One page for all files, so that each module loads once.
    isolate: false,
    fileParallelism: false,
    attachmentsDir: '../test-results/component',
    // Only guards against hangs: no test asserts how long anything takes.
    testTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
    browser: {
      enabled: true,
      headless: true,
      provider: playwright({
        launchOptions: launchOptions(),
        actionTimeout: 15_000,
        contextOptions: { locale: 'en-US', hasTouch: true, reducedMotion: 'reduce' },
      }),
      instances: [{ browser: 'chromium' }],
      screenshotDirectory: '../test-results/component',
      commands,
    },
  },
});
