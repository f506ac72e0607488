import type { Annotation } from '@renderer/stores/map-link'
import { HALF_ARC } from '@shared/detection/area'
import { clamp } from '@shared/numbers'
import type { Point } from '@shared/maps/grid'
import { type Box, type Lens, pixelsBetween } from '../lens'
import {
  casedStroke,
  circle,
  fill,
  INK,
  labelAt,
  overlap,
  paintLabel,
  type Pen,
  polyline,
} from './pen'

type Of<Kind> = Extract<Annotation, { kind: Kind }>

const TINT = `${INK.accent}26`
const ARROW = { length: 11, spread: 0.45 }
const PIN_RISE = 20
const LEAST_LABELLED_RADIUS = 14
/** Dashing a line costs by its whole length, seen or not. */
const LONGEST_DASHED_RADIUS = 5000

const radians = (degrees: number): number => (degrees * Math.PI) / 180

/** Areas and lines, which lie under the tokens. Their labels keep off what is `taken`. */
export function paintAnnotations(
  pen: Pen,
  lens: Lens,
  annotations: readonly Annotation[],
  taken: readonly Box[],
): void {
  for (const annotation of annotations) {
    if (annotation.kind === 'ring') paintRing(pen, lens, annotation, taken)
    if (annotation.kind === 'scan') paintScan(pen, lens, annotation)
    if (annotation.kind === 'path') paintPath(pen, lens, annotation)
  }
}

/** Over the tokens. One on a token sits above it, where it hides nothing. */
export function paintPins(
  pen: Pen,
  lens: Lens,
  annotations: readonly Annotation[],
  clearOfTokens: (pixel: Point) => Point,
): void {
  for (const pin of annotations) {
    if (pin.kind !== 'pin' || !lens.reaches(pin.spot)) continue
    const { x, y } = lens.pixelOf(pin.spot)
    const centre = pin.isRaised ? { x, y: y - PIN_RISE } : clearOfTokens({ x, y })
    paintLabel(pen, labelAt(pen, pin.label, centre), true)
  }
}

function paintRing(
  pen: Pen,
  lens: Lens,
  { centre, radius, label, filled }: Of<'ring'>,
  taken: readonly Box[],
): void {
  if (!lens.reaches(centre)) return
  const middle = lens.pixelOf(centre)
  const reach = radius * lens.pixelsPerFoot
  circle(pen, middle, reach)
  if (filled) fill(pen, TINT)
  const toRim = Math.abs(reach - pixelsBetween(middle, lens.middle))
  if (toRim > Math.hypot(lens.width, lens.height) / 2) return
  casedStroke(pen, INK.accent, 1.5, reach < LONGEST_DASHED_RADIUS ? [7, 5] : [])
  if (!label || reach < LEAST_LABELLED_RADIUS) return
  // The top of the rim, or else the first stretch of it that is in sight and free.
  const onRim = Array.from({ length: 72 }, (_, step) => ({
    x: middle.x + Math.sin(radians(step * 5)) * reach,
    y: middle.y - Math.cos(radians(step * 5)) * reach,
  })).filter((pixel) => lens.shows(pixel, -64))
  const free = onRim.find((pixel) => !taken.some((box) => overlap(box, labelAt(pen, label, pixel))))
  if (free) paintLabel(pen, labelAt(pen, label, free))
}

function paintScan(pen: Pen, lens: Lens, { centre, radius, facing }: Of<'scan'>): void {
  if (!lens.reaches(centre)) return
  const middle = lens.pixelOf(centre)
  const reach = radius * lens.pixelsPerFoot
  if (facing === undefined) {
    circle(pen, middle, reach)
  } else {
    // A canvas counts angles from the east.
    const ahead = facing - 90
    polyline(pen, [middle])
    pen.arc(middle.x, middle.y, reach, radians(ahead - HALF_ARC), radians(ahead + HALF_ARC))
    pen.closePath()
  }
  fill(pen, TINT)
  casedStroke(pen, INK.accent, 2)
}

function paintPath(pen: Pen, lens: Lens, { spots, isPast }: Of<'path'>): void {
  const colour = isPast ? `${INK.light}c0` : INK.accent
  const pixels = spots.map((spot) => (lens.reaches(spot) ? lens.pixelOf(spot) : undefined))
  pen.beginPath()
  pixels.forEach((pixel, index) => {
    if (pixel) pen[pixels[index - 1] ? 'lineTo' : 'moveTo'](pixel.x, pixel.y)
  })
  casedStroke(pen, colour, isPast ? 1.5 : 2, isPast ? [2, 5] : [])
  for (const pixel of pixels.slice(0, -1)) {
    if (!pixel) continue
    circle(pen, pixel, 3)
    fill(pen, colour)
  }
  const [from, tip] = [pixels.at(-2), pixels.at(-1)]
  if (!from || !tip || isPast) return
  const back = Math.atan2(from.y - tip.y, from.x - tip.x)
  const length = clamp(pixelsBetween(from, tip), 0, ARROW.length)
  const [left, right] = [back - ARROW.spread, back + ARROW.spread].map((angle) => ({
    x: tip.x + Math.cos(angle) * length,
    y: tip.y + Math.sin(angle) * length,
  })) as [Point, Point]
  polyline(pen, [left, tip, right])
  casedStroke(pen, INK.accent, 2)
}
