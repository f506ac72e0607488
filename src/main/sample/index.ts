import { blankMap } from '@shared/campaign/map'
import type { Patch } from '@shared/campaign/patch'
import type { StoredImage } from '@shared/contract'

/** `addImage` stores a picture in the new campaign's folder. */
export const sampleCampaign: (
  addImage: (bytes: Uint8Array) => Promise<StoredImage>,
) => Promise<Patch> = async () => ({ put: { maps: [blankMap(1, 'Map')] } })
