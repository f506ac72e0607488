import { spawnSync } from 'node:child_process'
import { findElectron, hasDisplay, sandboxFlags } from './machine.mjs'

const electron = hasDisplay() && findElectron()
if (electron) {
  const { status } = spawnSync('electron-vite dev --watch', {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_EXEC_PATH: electron, NO_SANDBOX: String(sandboxFlags.length) },
  })
  process.exitCode = status ?? 1
} else {
  console.error('Hot reload needs Electron and a display. “npm start” runs the app in a browser.')
  process.exitCode = 1
}
