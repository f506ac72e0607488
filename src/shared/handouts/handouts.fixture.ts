import { resolveScan } from '../detection/resolve'
import { handoutOfScans } from './from-scans'
import { layOut } from './layout'
import { markdownOf } from './markdown'
import { documentOf } from './page'
import { sheetOf } from './sheet'

export const scanOf = (world, request = {}) =>
  resolveScan(world, { at: 0, who: 10, rounds: 3, die: 20, modifier: 0, include: {}, ...request })

export const handoutOf = (world, request = {}) =>
  handoutOfScans(world.campaign, [scanOf(world, request)])

/** The file's name, and what every format and the player window are made of. */
export function outputsOf(handout) {
  const sheet = sheetOf(handout)
  const page = layOut(sheet)
  return { name: page.title, html: documentOf(page, ''), markdown: markdownOf(sheet) }
}
