import { assetUrl, call } from '@renderer/bridge'
import { blankCanvas } from '@renderer/ui/blank-canvas'
import { closeUpOf } from '@shared/handouts/close-up'
import { type Ground, imageFor, type NewHandout } from '@shared/handouts/handout'
import { INKS } from '@shared/handouts/marks'
import { outlineOf } from '@shared/handouts/outline'
import { jpegOf, loadSvg } from './pixels'

/** In pixels, across the whole circle. What is printed larger gets more. */
const SIDES = { circle: 1200, quarter: 1800, closeUp: 3000 }
/** Resampling smears a pixel over its neighbours, so this many inside the edge are wiped too. */
const SMEAR = 3

type Source = ImageBitmap | HTMLImageElement
type MapBox = NonNullable<Ground['map']>

/**
 * Cuts and stores the crop that each finding lacks for the chosen picture. Where an image cannot be
 * read, the finding is left with the diagram: another image might show what this one hides.
 */
export async function withCrops<Kept extends NewHandout>(handout: Kept): Promise<Kept> {
  const wanted = (ground: Ground): string | undefined => imageFor(ground, handout.picture)
  const lacking = handout.findings
    .map(({ ground }) => ground)
    .filter((ground) => wanted(ground) !== ground.crop?.from)
  const cut = new Map<Ground, Ground>()
  // One image at a time, since a large one takes a gigabyte once decoded.
  for (const from of new Set(lacking.flatMap((ground) => wanted(ground) ?? []))) {
    const source = await load(from).catch(() => undefined)
    if (!source) continue
    try {
      for (const ground of lacking.filter((one) => wanted(one) === from)) {
        const bytes = new Uint8Array(await (await cutOut(source, ground)).arrayBuffer())
        const { asset } = await call('asset-add', { bytes })
        cut.set(ground, { ...ground, crop: { asset, from } })
      }
    } finally {
      if (source instanceof ImageBitmap) source.close()
    }
  }
  const findings = handout.findings.map((one) => ({
    ...one,
    ground: cut.get(one.ground) ?? one.ground,
  }))
  return { ...handout, findings }
}

async function load(asset: string): Promise<Source> {
  const blob = await (await fetch(assetUrl(asset))).blob()
  return asset.endsWith('.svg') ? loadSvg(blob) : createImageBitmap(blob)
}

/** A square about the scanner, blank wherever the scan did not reach. */
async function cutOut(source: Source, ground: Ground): Promise<Blob> {
  const { range, facing, map } = ground
  const box = map as MapBox
  const isBitmap = source instanceof ImageBitmap
  // Enlarging would smear a pixel further than the mask allows for.
  const sharpest = isBitmap ? Math.min(source.width / box.width, source.height / box.height) : 1e9
  const usualSide = facing === undefined ? SIDES.circle : SIDES.quarter
  const fullSide = Math.min(SIDES.closeUp, Math.round(usualSide * (closeUpOf(ground)?.zoom ?? 1)))
  const side = Math.max(1, Math.min(fullSide, Math.floor(2 * range * sharpest)))
  const perFoot = side / (2 * range)

  const context = blankCanvas(side, side)
  context.fillStyle = context.strokeStyle = INKS.parchment.paper
  context.fillRect(0, 0, side, side)
  context.translate(side / 2, side / 2)
  const outline = new Path2D(outlineOf(side / 2, facing))
  context.save()
  context.clip(outline)
  context.scale(perFoot, perFoot)
  if (isBitmap) await drawPart(context, source, box, range, perFoot)
  else context.drawImage(source, box.left, box.top, box.width, box.height)
  context.restore()
  context.lineWidth = 2 * SMEAR
  context.stroke(outline)
  return jpegOf(context)
}

/** Scales only the part within range, which for a large image is far quicker than the whole. */
async function drawPart(
  context: OffscreenCanvasRenderingContext2D,
  source: ImageBitmap,
  box: MapBox,
  range: number,
  perFoot: number,
): Promise<void> {
  const across = spanInRange(box.left, box.width / source.width, source.width, range)
  const down = spanInRange(box.top, box.height / source.height, source.height, range)
  if (across.pixels <= 0 || down.pixels <= 0) return
  const part = await createImageBitmap(
    source,
    across.first,
    down.first,
    across.pixels,
    down.pixels,
    {
      resizeWidth: Math.ceil(across.feet * perFoot),
      resizeHeight: Math.ceil(down.feet * perFoot),
      resizeQuality: 'medium',
    },
  )
  context.drawImage(part, across.start, down.start, across.feet, down.feet)
  part.close()
}

/** Along one side of an image that starts at `edge`: the whole pixels within range of the scanner. */
function spanInRange(
  edge: number,
  feetPerPixel: number,
  size: number,
  range: number,
): Record<'first' | 'pixels' | 'start' | 'feet', number> {
  const first = Math.max(0, Math.ceil((-range - edge) / feetPerPixel))
  const pixels = Math.min(size, Math.floor((range - edge) / feetPerPixel)) - first
  return { first, pixels, start: edge + first * feetPerPixel, feet: pixels * feetPerPixel }
}
