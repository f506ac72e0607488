import type { campaignOperations } from '@shared/contract/campaign'
import { createCampaign } from '../../store/create'
import { explainingFailure } from '../../store/file-errors'
import { readSoundJournal } from '../../store/journal-file'
import { freshFolder, typedPath } from '../../store/layout'
import type { Handlers } from './handler'

export const campaignHandlers: Handlers<typeof campaignOperations> = {
  'campaign-create': ({ name, parent, sample }, authority) =>
    explainingFailure(
      'The campaign could not be made.',
      async () => {
        const folder = await freshFolder(typedPath(parent ?? authority.host.defaultFolder), name)
        await createCampaign(folder, { name, sample })
        await authority.open(folder)
      },
      'parent',
    ),

  // In turn, so that its answer is away before the opening that follows it keeps main busy.
  'campaign-read-ahead': ({ folder }, authority) =>
    authority.inTurn(() => readSoundJournal(folder).catch(() => null)),

  'campaign-open': ({ folder }, authority) =>
    explainingFailure('The campaign could not be opened.', () => authority.open(folder), 'folder'),

  'campaign-close': (_, authority) => authority.close(),

  'campaign-state': ({ known }, authority) =>
    authority.inTurn(() => {
      const { store, revision } = authority
      if (!store) return null
      const { folder, campaign, history, notices } = store
      const isKnown = known !== undefined && known === store.stamp
      const snapshot = isKnown ? undefined : JSON.stringify(campaign.snapshot())
      return { folder, revision, snapshot, history, notices }
    }),

  'campaign-change': async ({ revision, change }, authority) => ({
    applied: await authority.change(() => (revision === authority.revision ? change : undefined)),
  }),

  'campaign-undo': (_, authority) => authority.step('undo'),
  'campaign-redo': (_, authority) => authority.step('redo'),
}
