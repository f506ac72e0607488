import { changeSchema } from '@shared/campaign/patch'
import type { safekeepingOperations } from '@shared/contract/safekeeping'
import { accept } from '@shared/refusal'
import { explainingFailure } from '../../store/file-errors'
import {
  describeDifference,
  differenceBetween,
  readBackup,
  restoringPatch,
} from '../../store/restore'
import type { Handlers } from './handler'

export const safekeepingHandlers: Handlers<typeof safekeepingOperations> = {
  'backup-list': (_, authority) => authority.withStore((store) => store.backups()),

  'backup-preview': ({ name }, authority) =>
    authority.withStore(async ({ folder, campaign }) => {
      const { ledger, damaged } = await readBackup(folder, name)
      return {
        ...describeDifference(differenceBetween(campaign, ledger.campaign)),
        partial: damaged,
      }
    }),

  'backup-restore': ({ name, missingOnly }, authority) =>
    explainingFailure('Nothing was restored.', async () => {
      await authority.change(async (store) => {
        const { ledger } = await readBackup(store.folder, name)
        const patch = restoringPatch(
          differenceBetween(store.campaign, ledger.campaign),
          missingOnly,
        )
        const change = accept(changeSchema, { label: 'Restore from a backup', patch })
        await store.backUp('before-restore')
        return change
      })
    }),

  'portable-export': (_, authority) =>
    authority.withStore(async ({ folder, campaign }) => {
      const { packCampaign } = await import('../../store/portable')
      return packCampaign(folder, campaign)
    }),

  'portable-open': ({ bytes }, authority) =>
    explainingFailure('The campaign could not be unpacked.', async () => {
      const { unpackCampaign } = await import('../../store/portable')
      const folder = await unpackCampaign(bytes, authority.host.defaultFolder)
      await authority.open(folder)
      return { folder }
    }),

  'notices-dismiss': (_, authority) =>
    authority.withStore((store) => {
      store.notices = []
    }),

  'log-add': ({ problem }, { host }) => host.profile.log(`In the window: ${problem}`),
  'log-read': (_, { host: { profile } }) => ({ path: profile.logPath, text: profile.readLog() }),
}
