import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['**/*.test.ts'],
    setupFiles: ['tests/support/seed-properties.ts'],
    isolate: false,
    // The default leaves a core idle, which doubles the time on two.
    maxWorkers: '100%',
    testTimeout: 60_000,
  },
})
