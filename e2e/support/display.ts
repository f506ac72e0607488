import { spawn } from 'node:child_process'
import { hasDisplay } from '../../scripts/machine.mjs'
import { printed, stop } from './launch'

/** Starts a virtual display where there is none. Returns the function that ends it. */
export async function ensureDisplay(): Promise<() => Promise<void>> {
  if (hasDisplay()) return async () => undefined
  const xvfb = spawn(
    'Xvfb',
    ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  )
  process.env.DISPLAY = `:${await printed(xvfb, xvfb.stdout, /\d+(?=\n)/)}`
  return () => stop(xvfb)
}
