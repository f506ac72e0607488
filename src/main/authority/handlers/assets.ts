import type { assetOperations } from '@shared/contract/assets'
import { checkNotCutShort } from '../../images/checks'
import { storeImage } from '../../store/assets'
import type { Handlers } from './handler'

export const assetHandlers: Handlers<typeof assetOperations> = {
  'asset-add': ({ bytes }, authority) => {
    checkNotCutShort(bytes)
    return authority.withStore(({ folder }) => storeImage(folder, bytes))
  },
}
