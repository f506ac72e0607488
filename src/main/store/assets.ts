import { join } from 'node:path'
import type { StoredImage } from '@shared/contract/assets'
import { describeImage } from '../images/checks'
import { ensureFolder, replaceFile } from './durable'
import { explainingFailure } from './file-errors'
import { ASSETS } from './layout'

export async function storeImage(folder: string, bytes: Uint8Array): Promise<StoredImage> {
  const image = describeImage(bytes)
  await explainingFailure('The image was not saved.', async () => {
    await ensureFolder(join(folder, ASSETS))
    await replaceFile(join(folder, ASSETS, image.asset), bytes)
  })
  return image
}
