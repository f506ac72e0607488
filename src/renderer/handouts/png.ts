import { blankCanvas } from '@renderer/ui/blank-canvas'
import { PAGE_WIDTH, type Page } from '@shared/handouts/page'
import { Refusal } from '@shared/refusal'
import { loadSvg } from './pixels'

const SHARPNESS = 2
/** In pixels. Past this, a canvas fails and chat programs shrink a picture beyond reading. */
const TALLEST = 32_000
/** The window's own measure shifts a little with its zoom, so the page is drawn with room to spare. */
const SLACK = 1.25

export async function pngOf({ body }: Page, fontCss: string): Promise<Blob> {
  const holder = document.createElement('div')
  holder.innerHTML = body
  const measured = heightOf(holder)
  if (measured * SLACK > TALLEST) {
    throw new Refusal('This is too long for one picture. Save it as a PDF or as HTML.')
  }
  const room = Math.ceil(measured * SLACK)
  const scale = room * SHARPNESS > TALLEST ? 1 : SHARPNESS
  const image = await loadSvg(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${PAGE_WIDTH}" height="${room}"><style>${fontCss}</style>` +
      `<foreignObject width="100%" height="100%">${new XMLSerializer().serializeToString(holder)}</foreignObject></svg>`,
  )
  const width = PAGE_WIDTH * scale
  const drawn = blankCanvas(width, room * scale)
  drawn.drawImage(image, 0, 0, width, room * scale)
  const edge = drawn.getImageData(0, 0, 1, room * scale).data
  const trimmed = blankCanvas(width, (edge.lastIndexOf(255) + 1) / 4)
  trimmed.drawImage(drawn.canvas, 0, 0)
  return trimmed.canvas.convertToBlob()
}

function heightOf(content: HTMLElement): number {
  const host = document.createElement('div')
  host.style.cssText = `position: fixed; visibility: hidden; width: ${PAGE_WIDTH}px`
  host.attachShadow({ mode: 'open' }).append(content)
  document.body.append(host)
  const height = host.offsetHeight
  host.remove()
  return height
}
