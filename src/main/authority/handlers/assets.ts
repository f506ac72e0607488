import type { assetOperations } from '@shared/contract/assets'
import { storeImage } from '../../store/assets'
import type { Handlers } from './handler'

export const assetHandlers: Handlers<typeof assetOperations> = {
  'asset-add': ({ bytes }, authority) =>
    authority.withStore(({ folder }) => storeImage(folder, bytes)),
}
