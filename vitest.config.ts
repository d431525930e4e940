import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Pages are tested by Playwright, in files named *.spec.ts.
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, maxWorkers: '100%' },
});
