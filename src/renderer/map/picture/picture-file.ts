import { assetUrl } from '@renderer/bridge'
import { Refusal } from '@shared/refusal'

const MISSING =
  'This map’s image is missing from the campaign’s assets folder. Put it back, or choose the image again.'
export const UNREADABLE =
  'This map’s image cannot be read, and may be damaged. Save it again as a PNG or JPEG, and choose that.'

export async function fetchPicture(asset: string): Promise<Blob> {
  const response = await fetch(assetUrl(asset))
  if (!response.ok) throw new Refusal(MISSING)
  return response.blob()
}

/** Reads its size, and leaves decoding until it is drawn. */
export async function loadPicture(file: Blob): Promise<HTMLImageElement> {
  const image = new Image()
  await new Promise((resolve, reject) => {
    image.onload = resolve
    image.onerror = () => reject(new Refusal(UNREADABLE))
    image.src = URL.createObjectURL(file)
  }).finally(() => URL.revokeObjectURL(image.src))
  return image
}
