import type { importOperations } from '@shared/contract/imports'
import { Refusal } from '@shared/refusal'
import { exportSheet } from '@shared/sheets/export-sheet'
import { OpenQuestion } from '@shared/sheets/options'
import type { ImportRequest } from '../../imports'
import type { ImportPlan } from '../../imports/plan'
import { storeImage } from '../../store/assets'
import type { Store } from '../../store/store'
import type { Authority } from '../authority'
import type { Handlers } from './handler'

/** An import between its preview and the GM's word. */
interface Waiting {
  ticket: number
  request: ImportRequest
  store: Store
  /** The plan holds only for the campaign as it was at this revision. */
  revision: number
  plan?: ImportPlan
}

/** Each word of progress has the window paint, which slows the reading that it tells of. */
const PROGRESS_MS = 150

const waiting = new WeakMap<Authority, Waiting>()
let lastTicket = 0

/** The text decoder's tables are large, so they load on the first import and not at launch. */
const importer = (): Promise<typeof import('../../imports')> => import('../../imports')

export const importHandlers: Handlers<typeof importOperations> = {
  // It reads outside the queue, so that the GM's other work and a cancel get through.
  'import-read': async (request, authority) => {
    const entry = await authority.withStore((store): Waiting => {
      return { ticket: ++lastTicket, request, store, revision: authority.revision }
    })
    waiting.set(authority, entry)
    let toldAt = -Infinity
    try {
      const { planImport } = await importer()
      entry.plan = await planImport(entry.store.campaign, request, (share) => {
        if (waiting.get(authority) !== entry) throw new Refusal('The import was cancelled.')
        if (performance.now() - toldAt < PROGRESS_MS) return
        toldAt = performance.now()
        authority.broadcast({ type: 'import-progress', share })
      })
      return { preview: entry.plan.preview, ticket: entry.ticket }
    } catch (error) {
      if (waiting.get(authority) === entry) waiting.delete(authority)
      if (error instanceof OpenQuestion) return { question: error.question, message: error.message }
      throw error
    }
  },

  'import-confirm': async ({ ticket }, authority) => {
    const entry = waiting.get(authority)
    const gone = new Refusal('That import is no longer waiting. Choose the file again.')
    if (entry?.ticket !== ticket || !entry.plan) throw gone
    waiting.delete(authority)
    let { plan } = entry
    await authority.change(async (store) => {
      if (store !== entry.store) throw gone
      if (authority.revision !== entry.revision) {
        plan = await (await importer()).planImport(store.campaign, entry.request)
      }
      if (plan.image) await storeImage(store.folder, plan.image)
      return plan.change
    })
    return plan.preview
  },

  'import-cancel': (_, authority) => authority.inTurn(() => void waiting.delete(authority)),

  'sheet-export': ({ kind }, authority) =>
    authority.withStore(({ campaign }) => exportSheet(campaign, kind)),
}
