import { defineConfig } from 'vitest/config';

const conditions = ['food-chain-source'];

// Tests that need no emulator. The rest are in emulator-tests/.
export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ['{rules-engine,functions,app,scripts}/test/**/*.test.ts'],
    isolate: false,
    // Only a guard against hangs: no test asserts how long anything takes.
    testTimeout: 120_000,
  },
});
