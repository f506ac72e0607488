import { z } from 'zod'
import { takes } from './operation'

const LONGEST_DOCUMENT = 200e6

export const printingOperations = {
  /** Desktop only. The document's own `@page` rule chooses the paper. */
  'pdf-print': takes(
    z.strictObject({
      html: z.string().max(LONGEST_DOCUMENT, 'That is too long to print. Use fewer scans.'),
    }),
  ).gives<Uint8Array<ArrayBuffer>>(),
}
