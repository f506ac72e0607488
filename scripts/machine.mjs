// What this computer has for running the app and its tests.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

/** Electron downloads its binary when first asked; in a child process, a failure stays quiet. */
export function findElectron() {
  const { stdout } = spawnSync(process.execPath, ['-p', 'require("electron")'], {
    encoding: 'utf8',
    timeout: 300_000,
  })
  const path = stdout.trim().split('\n').at(-1)
  return path && existsSync(path) ? path : undefined
}

export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

export function findChromium() {
  return (
    process.env.AFTERGLOW_CHROMIUM ?? findOnPath('chromium', 'chromium-browser', 'google-chrome')
  )
}

/** Chromium will not start as root with its sandbox on. */
export const sandboxFlags = process.getuid?.() === 0 ? ['--no-sandbox'] : []
