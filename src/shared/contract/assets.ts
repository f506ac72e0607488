import { z } from 'zod'
import { takes } from './operation'

export interface StoredImage {
  asset: string
  /** In pixels, as the picture is shown: after any rotation that the file asks for. */
  width: number
  height: number
}

export const IMAGE_LIMITS = { bytes: 200e6, pixels: 16_384 ** 2, side: 32_767 }

/** Where pages find the open campaign's images, relative to themselves. */
export const ASSET_PATH = 'campaign-assets/'

export const bytesSchema = z.custom<Uint8Array>(
  (value) => value instanceof Uint8Array,
  'Choose a file.',
)

export const assetOperations = {
  'asset-add': takes(z.strictObject({ bytes: bytesSchema })).gives<StoredImage>(),
}
