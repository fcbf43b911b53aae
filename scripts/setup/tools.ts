import { join } from 'node:path';
import { ROOT } from './paths.js';

const script = (path: string): string => join(ROOT, 'node_modules', path);

/** Each tool's own script. Run by this Node, it needs no shell on any system. */
export const TOOLS = {
  eslint: script('eslint/bin/eslint.js'),
  firebase: script('firebase-tools/lib/bin/firebase.js'),
  knip: script('knip/bin/knip.js'),
  playwright: script('@playwright/test/cli.js'),
  prettier: script('prettier/bin/prettier.cjs'),
  svelteCheck: script('svelte-check/bin/svelte-check'),
  tsc: script('typescript/bin/tsc'),
  vite: script('vite/bin/vite.js'),
  vitest: script('vitest/vitest.mjs'),
};
