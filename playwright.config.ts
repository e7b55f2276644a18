import { defineConfig } from '@playwright/test'

export default defineConfig({
  projects: [
    { name: 'e2e', testDir: 'tests/e2e' },
    { name: 'package', testDir: 'tests/package', timeout: 600_000, workers: 1 },
  ],
  testMatch: '*.spec.ts',
  testIgnore: process.platform === 'linux' ? [] : '*.linux.spec.ts',
  fullyParallel: true,
  // Windows compete for focus, so each worker needs a display of its own, which only Linux can give it.
  workers: process.platform === 'linux' ? 2 : 1,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
})
