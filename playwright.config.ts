import { defineConfig } from '@playwright/test'

// Tests and the apps that they start live where it is about noon, so that no daily game meets midnight.
const hoursBehindUtc = new Date().getUTCHours() - 12
process.env.TZ = `Etc/GMT${hoursBehindUtc < 0 ? '' : '+'}${hoursBehindUtc}`

export default defineConfig({
  projects: [
    { name: 'e2e', testDir: 'tests/e2e', grepInvert: /@sweep/ },
    { name: 'sweeps', testDir: 'tests/e2e', grep: /@sweep/ },
    { name: 'package', testDir: 'tests/package', timeout: 600_000, workers: 1 },
  ],
  testMatch: '*.spec.ts',
  testIgnore: process.platform === 'linux' ? [] : '*.linux.spec.ts',
  fullyParallel: true,
  // Windows compete for focus, so each worker needs a display of its own, which only Linux can give it. Tests spend
  // much of their time waiting for a snake, so three workers suit even two cores.
  workers: process.platform === 'linux' ? 3 : 1,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: 'list',
})
