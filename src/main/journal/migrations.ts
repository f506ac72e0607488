import type { Patch } from '@shared/campaign/patch'

/**
 * The first turns a patch of format 1 into one of format 2, and so on. Each must stand alone,
 * because the schemas that it was written against will change.
 */
export const MIGRATIONS: readonly ((patch: Patch) => Patch)[] = [
  // Format 2 only adds: deaths and revivals, which a reader of format 1 cannot replay, and `alsoOn`.
  (patch) => patch,
]
