import { join } from 'node:path'

/** Every bundled file of main lies directly in `out/main`. */
export const PAGES_FOLDER = join(__dirname, '../renderer')
export const PRELOAD_SCRIPT = join(__dirname, '../preload/preload.js')
