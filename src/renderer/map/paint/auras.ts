import type { Disc } from '@shared/overlay/discs'
import type { Point } from '@shared/maps/grid'
import { DOT_RADIUS } from '@shared/overlay/ink'
import { LEAST_RADIUS } from '@shared/overlay/marks'
import { type Shade, shadeFor } from '@shared/overlay/shading'
import type { PartKind } from '@shared/world/part'
import { MARK_RADIUS, type Sights } from '../sights'
import { casedStroke, circle, fill, INK, type Pen, star, stroke } from './pen'

/** More signs of one kind than this would be a tangle, so only the strongest get one. */
const MOST_SIGNS = 150

/** What the sums alone cannot show: active magic, trails and marks. */
export function paintAuraSigns(pen: Pen, { discs, marks, shading }: Sights): void {
  const ofKind = (kind: PartKind): Disc[] =>
    discs.value
      .filter(({ aura, radius }) => aura.kind === kind && radius >= LEAST_RADIUS)
      .sort((a, b) => b.aura.twinkles - a.aura.twinkles)
      .slice(0, MOST_SIGNS)

  for (const disc of ofKind('trail')) paintTrail(pen, disc, Math.min(6, disc.radius * 0.6))
  for (const disc of ofKind('active')) paintActive(pen, disc, disc.radius, !disc.aura.carrier)
  for (const mark of marks.value) {
    const colour = shadeFor(mark.auras, shading.value)?.colour
    if (colour) paintMark(pen, mark, colour, mark.aura.kind === 'active')
  }
}

export function paintActive(pen: Pen, centre: Point, radius: number, hasStar: boolean): void {
  circle(pen, centre, radius)
  casedStroke(pen, INK.light, 1.5, [5, 4])
  if (!hasStar) return
  star(pen, centre, Math.min(9, radius * 0.7))
  stroke(pen, INK.casing, 2)
  fill(pen, INK.light)
}

/** A pair of footprints. */
export function paintTrail(pen: Pen, { x, y }: Point, size: number): void {
  for (const side of [-1, 1]) {
    pen.beginPath()
    pen.ellipse(x + side * size * 0.5, y - side * size * 0.4, size * 0.28, size * 0.6, 0, 0, 7)
    stroke(pen, `${INK.dark}50`, 1.5)
    fill(pen, `${INK.light}90`)
  }
}

function paintMark(pen: Pen, centre: Point, colour: string, isActive: boolean): void {
  circle(pen, centre, MARK_RADIUS)
  fill(pen, `${colour}60`)
  if (isActive) star(pen, centre, MARK_RADIUS)
  else circle(pen, centre, MARK_RADIUS / 2 + 0.5)
  stroke(pen, INK.casing, 2)
  fill(pen, colour)
}

export function paintOutlines(pen: Pen, discs: readonly Disc[]): void {
  for (const disc of discs) {
    circle(pen, disc, Math.max(disc.radius, MARK_RADIUS) + 2)
    casedStroke(pen, INK.accent, 2)
  }
}

/** A shade as the legend shows it, about the origin. */
export function paintSwatch(pen: Pen, { colour, weight }: Shade, radius: number): void {
  const centre = { x: 0, y: 0 }
  circle(pen, centre, radius - weight)
  fill(pen, `${colour}90`)
  stroke(pen, colour, 1 + weight)
  circle(pen, centre, weight * DOT_RADIUS)
  fill(pen, colour)
}
