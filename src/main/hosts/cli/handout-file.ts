import { extname } from 'node:path'
import { fontCssFor } from '@shared/handouts/fonts'
import type { NewHandout } from '@shared/handouts/handout'
import { layOut } from '@shared/handouts/layout'
import { markdownOf } from '@shared/handouts/markdown'
import { documentOf } from '@shared/handouts/page'
import { sheetOf } from '@shared/handouts/sheet'
import { Refusal } from '@shared/refusal'
import { replaceFile } from '../../store/durable'
import { explainingFailure } from '../../store/file-errors'
import { typedPath } from '../../store/layout'

/** There is no canvas here to cut a crop with, so the HTML has the diagram without the map's art. */
export async function writeHandout(path: string, handout: NewHandout): Promise<void> {
  const sheet = sheetOf(handout)
  const extension = extname(path).toLowerCase()
  if (extension !== '.html' && extension !== '.md') {
    throw new Refusal(`End “${path}” in .html or .md. For a PDF or a PNG, use the app.`)
  }
  const page = layOut(sheet)
  const text =
    extension === '.md' ? markdownOf(sheet) : documentOf(page, await fontCssFor(page.body))
  await explainingFailure(`${path} was not written.`, () => replaceFile(typedPath(path), text))
}
