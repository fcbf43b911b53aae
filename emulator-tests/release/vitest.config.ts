import { defineConfig } from 'vitest/config';
import shared from '../vitest.config.ts';

// Each file here starts what it needs, on ports of its own.
export default defineConfig({
  ...shared,
  test: {
    ...shared.test,
    include: ['release/*.test.ts'],
    fileParallelism: true,
    maxWorkers: 2,
    testTimeout: 400_000,
    hookTimeout: 400_000,
  },
});
