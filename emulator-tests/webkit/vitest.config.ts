import { defineConfig } from 'vitest/config';
import shared from '../vitest.config.ts';

export default defineConfig({ ...shared, test: { ...shared.test, include: ['webkit/*.test.ts'] } });
