import { defineConfig } from 'vitest/config';
import { emulatorVariables, TEST_PORTS } from '../scripts/emulators/addresses.ts';

const conditions = ['food-chain-source'];

export default defineConfig({
  root: import.meta.dirname,
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ['{rules,functions,connection}/**/*.test.ts'],
    env: emulatorVariables(TEST_PORTS),
    silent: 'passed-only',
    // The files share one database.
    fileParallelism: false,
    // The tests of a bad line mostly wait, so several wait together.
    maxConcurrency: 8,
    // Only guards against hangs: no test asserts how long anything takes.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
