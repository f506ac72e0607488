import { existsSync } from 'node:fs'
import type { appOperations } from '@shared/contract/app'
import { Refusal } from '@shared/refusal'
import { version } from '../../../../package.json'
import type { Handlers } from './handler'

export const appHandlers: Handlers<typeof appOperations> = {
  'app-info': (_, { host }) => ({
    host: host.kind,
    version,
    defaultFolder: host.defaultFolder,
    recent: host.profile.preferences.recent.filter(({ folder }) => existsSync(folder)),
  }),

  'folder-choose': (_, { host }) => {
    if (!host.chooseFolder) throw new Refusal('Type the folder’s path.', 'folder')
    return host.chooseFolder()
  },
}
