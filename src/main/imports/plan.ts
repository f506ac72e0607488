import type { Change } from '@shared/campaign/patch'
import type { ImportPreview } from '@shared/contract/imports'

/** All that an import will do, worked out with nothing changed or written. */
export interface ImportPlan {
  change: Change
  preview: ImportPreview
  /** To be stored before the change, which names it. */
  image?: Uint8Array
}
