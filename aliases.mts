import { resolve } from 'node:path'

/** The same three names as `paths` in tsconfig.json, for the bundler and the test runner. */
export const aliases: Record<string, string> = {
  '@shared': resolve('src/shared'),
  '@main': resolve('src/main'),
  '@renderer': resolve('src/renderer'),
}
