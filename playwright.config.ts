import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'tests/e2e',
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
