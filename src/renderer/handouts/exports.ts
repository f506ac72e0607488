import { call } from '@renderer/bridge'
import { download } from '@renderer/ui/download'
import { notify } from '@renderer/ui/toasts'
import { fontCssFor } from '@shared/handouts/fonts'
import type { NewHandout } from '@shared/handouts/handout'
import { layOut } from '@shared/handouts/layout'
import { markdownOf } from '@shared/handouts/markdown'
import { documentOf, type Page, type Paper } from '@shared/handouts/page'
import { sheetOf } from '@shared/handouts/sheet'
import { useLocalStorage } from '@vueuse/core'
import { embeddedArt } from './art'
import { pngOf } from './png'

const LETTER_LANDS = /-(US|CA|MX|PH|CL|CO)$/

export const paper = useLocalStorage<Paper>(
  'paper',
  LETTER_LANDS.test(navigator.language) ? 'Letter' : 'A4',
)

/** A handout as players get it, pictures and all. */
export async function playerPage(handout: NewHandout): Promise<Page> {
  const sheet = sheetOf(handout)
  return layOut(sheet, await embeddedArt(sheet))
}

export async function saveHtml(page: Page): Promise<void> {
  download(page.title, 'html', documentOf(page, await fontCssFor(page.body)))
}

export async function savePdf(page: Page): Promise<void> {
  const html = documentOf(page, await fontCssFor(page.body), paper.value)
  if (window.afterglow) download(page.title, 'pdf', await call('pdf-print', { html }))
  else await openPrintDialog(html, page.title)
}

export async function savePng(page: Page): Promise<void> {
  download(page.title, 'png', await pngOf(page, await fontCssFor(page.body)))
}

export async function copyImage(page: Page): Promise<void> {
  const png = await pngOf(page, await fontCssFor(page.body))
  await navigator.clipboard.write([new ClipboardItem({ [png.type]: png })])
  notify('Copied as a picture. Paste it into your chat.')
}

export function saveMarkdown(handout: NewHandout): void {
  const sheet = sheetOf(handout)
  download(sheet.title, 'md', markdownOf(sheet))
}

export async function copyMarkdown(handout: NewHandout): Promise<void> {
  await navigator.clipboard.writeText(markdownOf(sheetOf(handout)))
  notify('Copied as text. Paste it into your chat.')
}

let printFrame: HTMLIFrameElement | undefined

async function openPrintDialog(html: string, title: string): Promise<void> {
  printFrame?.remove()
  const frame = (printFrame = document.createElement('iframe'))
  frame.sandbox.add('allow-modals', 'allow-same-origin')
  frame.style.cssText = 'position: fixed; top: 0; visibility: hidden'
  frame.srcdoc = html
  await new Promise((loaded) => {
    frame.onload = loaded
    document.body.append(frame)
  })
  await frame.contentDocument?.fonts.ready
  // A browser names the file after the tab, whose title holds the campaign's name.
  const tabTitle = document.title
  document.title = title
  frame.contentWindow?.addEventListener('afterprint', () => (document.title = tabTitle))
  frame.contentWindow?.print()
}
