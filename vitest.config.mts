import { defineConfig } from 'vitest/config'
import { aliases } from './aliases.mts'

export default defineConfig({
  resolve: { alias: aliases },
  test: {
    include: ['src/**/*.test.ts'],
    setupFiles: ['src/shared/seed-properties.fixture.ts'],
    testTimeout: 60_000,
    // A zone with daylight saving, so that nothing passes only because the machine is on UTC.
    env: { TZ: 'Europe/Stockholm' },
  },
})
