import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['**/*.test.ts'],
    setupFiles: ['tests/support/seed-properties.ts'],
    isolate: false,
    testTimeout: 60_000,
  },
})
