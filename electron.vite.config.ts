import { readdirSync } from 'node:fs'
import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { aliases } from './aliases.mts'

const DEV_PORT = 41_493
const pages = readdirSync('src/renderer').filter((name) => name.endsWith('.html'))
/** zod tries `eval` as it loads unless this is set first, and the pages' policy forbids that. */
const output = { banner: 'globalThis.__zod_globalConfig ??= { jitless: true };' }
/** The notices of the libraries that each bundle holds, which ship beside it. */
const license = { fileName: 'third-party-licences.md' }
const shared = { resolve: { alias: aliases } }

// The targets are those of the oldest Electron that the tests run on.
export default defineConfig({
  main: {
    ...shared,
    build: {
      target: 'node18',
      license,
      rolldownOptions: {
        input: { desktop: 'src/main/hosts/desktop/index.ts', cli: 'src/main/hosts/cli/index.ts' },
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    ...shared,
    build: {
      target: 'node18',
      rolldownOptions: { input: { preload: 'src/main/hosts/desktop/preload.ts' } },
    },
  },
  renderer: {
    ...shared,
    plugins: [vue({ features: { optionsAPI: false } })],
    // Pages come through app://, from which hot reload cannot work out the server's address.
    server: {
      port: DEV_PORT,
      strictPort: true,
      hmr: { host: 'localhost', protocol: 'ws', clientPort: DEV_PORT },
    },
    worker: { format: 'es', rolldownOptions: { output } },
    build: {
      target: 'chrome114',
      minify: true,
      license,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { input: pages.map((name) => resolve('src/renderer', name)), output },
    },
  },
})
