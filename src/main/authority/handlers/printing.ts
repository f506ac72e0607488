import type { printingOperations } from '@shared/contract/printing'
import { Refusal } from '@shared/refusal'
import type { Handlers } from './handler'

export const printingHandlers: Handlers<typeof printingOperations> = {
  'pdf-print': ({ html }, { host }) => {
    if (!host.printPdf) throw new Refusal('Use the browser’s print dialog to save a PDF.')
    return host.printPdf(html)
  },
}
