import { execSync } from 'node:child_process'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
const within = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name))

export default function buildIfStale() {
  const sources = [
    'package.json',
    'electron.vite.config.ts',
    ...['src', 'resources', 'docs'].filter(changedAt).flatMap(within),
  ]
  const builtAt = Math.min(changedAt('out/main/cli.js'), changedAt('out/renderer/index.html'))
  // The development server leaves a main that is newer than the pages, and unfit to run without it.
  const isHalfBuilt = changedAt('out/main/cli.js') > changedAt('out/renderer/index.html')
  if (isHalfBuilt || sources.some((path) => changedAt(path) > builtAt)) {
    execSync('npm run --silent build -- --logLevel warn', { stdio: 'inherit' })
  }
}
