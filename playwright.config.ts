import { defineConfig } from '@playwright/test'
import type { HostOption } from './e2e/support'

export default defineConfig<object, HostOption>({
  testDir: 'e2e',
  globalSetup: './scripts/build-if-stale.mjs',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // A test that only one host can run is tagged with that host's name.
  projects: [
    { name: 'electron', use: { host: 'electron' }, grepInvert: /@browser|@packaged/ },
    { name: 'browser', use: { host: 'browser' }, grepInvert: /@electron|@packaged/ },
    { name: 'packaged', use: { host: 'packaged' }, grepInvert: /@electron|@browser/ },
    { name: 'screenshots', testMatch: '*.shots.ts' },
  ],
})
