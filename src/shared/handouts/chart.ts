import { FEET_PER_UNIT, shortUnit } from '../campaign/map'
import { roundLength } from '../numbers'
import { BANDS } from '../rules/house-rules'
import { figure } from '../words'
import type { Look } from './handout'
import { badge, bandFill, INKS, scannerMark, starPoints } from './marks'
import { type Markup, markup } from './markup'
import { type Box, boxAround, outlineOf, type Point, pointAt, rimBearings } from './outline'
import { placeBadges } from './placing'
import type { Chart, SheetAura } from './sheet'

/** More would hide the map. The strongest come first, and every aura still has its line. */
export const MOST_CHARTED = 60
const MARGIN = 26
const FRAME_GAP = 12
const FOOT_HEIGHT = 34
/** In ranges. An aura whose centre is further off is drawn this far out, in its true direction. */
const FURTHEST_DRAWN = 1.2
const LEAST_SQUARE = 6

interface Drawing {
  chart: Chart
  auras: readonly SheetAura[]
  look: Look
  /** Tells this chart's clipping path from the others on the page. */
  index: number
  artUrl: string | undefined
  /** The ground is drawn smaller, so that its marks stay as large as the text beside them. */
  isSmall: boolean
}

export function drawChart({ chart, auras, look, index, artUrl, isSmall }: Drawing): Markup {
  const { ink, paper } = INKS[look]
  const { facing } = chart
  const closeUp = artUrl ? chart.closeUp : undefined
  const zoom = closeUp?.zoom ?? 1
  const radius = (facing === undefined ? 200 : 300) * (isSmall ? 0.75 : 1) * zoom
  const perFoot = radius / chart.range
  const frame = closeUp && frameOf(closeUp.box, perFoot)
  const charted = auras.slice(0, MOST_CHARTED)
  const spots = charted.map(({ east, south }) => {
    const scale = Math.min(perFoot, (radius * FURTHEST_DRAWN) / Math.hypot(east, south))
    return { x: east * scale, y: south * scale }
  })
  const places = placeBadges(spots)
  const rim = frame?.corners ?? rimBearings(facing, 5).map((bearing) => pointAt(bearing, radius))
  const { left, top, right, bottom } = boxAround(
    [{ x: 0, y: 0 }, ...rim, ...spots, ...places],
    MARGIN,
  )
  const outline = outlineOf(radius, facing)
  const ground = artUrl
    ? markup`<image href="${artUrl}" x="${-radius}" y="${-radius}" width="${2 * radius}" height="${2 * radius}"/>`
    : survey(chart, radius, ink)

  return markup`<svg class="chart" viewBox="${left} ${top} ${right - left} ${bottom - top + FOOT_HEIGHT}" stroke-linejoin="round" role="img" aria-label="The scanned area, with each aura at its number">
<clipPath id="area${index}"><path d="${outline}"/></clipPath>
${frame && markup`<clipPath id="frame${index}"><path d="${frame.path}"/></clipPath>`}
<g clip-path="${frame ? `url(#frame${index})` : 'none'}"><path d="${outline}" fill="${paper}"/>
<g clip-path="url(#area${index})">${ground}${charted.map((aura, at) => glow(aura, spots[at] as Point, look))}</g>
<g fill="none" stroke="${ink}"><path d="${outline}" stroke-width="2.4"/><path d="${ticks(facing, radius)}" stroke-width=".7"/></g></g>
${frame && markup`<path d="${frame.path}" fill="none" stroke="${ink}" stroke-width="1.2"/>`}
${places.map((place, at) => leader(spots[at] as Point, place, look))}
${scannerMark(look)}
${places.map(({ x, y }, at) => markup`<g transform="translate(${x} ${y})">${badge(charted[at] as SheetAura, look)}</g>`)}
<g fill="${ink}" font-size="14">${scaleBar({ ...chart, range: chart.range / zoom }, perFoot, { x: left + 4, y: bottom + 24 }, ink)}<g transform="translate(${right - 20} ${bottom + 16})"><polygon points="${starPoints(4, 16, 3.5)}"/><circle r="9" fill="none" stroke="${ink}" stroke-width=".6"/><text y="-19" text-anchor="middle" font-weight="600">N</text></g></g>
</svg>`
}

/** The edge of a close-up, in the chart's own units. */
function frameOf(box: Box, perFoot: number): { corners: Point[]; path: Markup } {
  const corners = [
    { x: box.left * perFoot, y: box.top * perFoot },
    { x: box.right * perFoot, y: box.bottom * perFoot },
  ]
  const { left, top, right, bottom } = boxAround(corners, FRAME_GAP)
  const outer = [
    { x: left, y: top },
    { x: right, y: bottom },
  ]
  return { corners: outer, path: markup`M${left} ${top}H${right}V${bottom}H${left}Z` }
}

function segment(from: Point, to: Point): Markup {
  return markup`M${from.x} ${from.y}L${to.x} ${to.y}`
}

function ticks(facing: number | undefined, radius: number): Markup[] {
  return rimBearings(facing, 3).map((bearing, index) =>
    segment(pointAt(bearing, radius + 3), pointAt(bearing, radius + (index % 5 ? 7 : 12))),
  )
}

/** What stands in for a picture: the map's squares, and rings at each third of the range. */
function survey({ grid, range }: Chart, radius: number, ink: string): Markup {
  const lines: Markup[] = []
  const perFoot = radius / range
  if (grid && grid.side * perFoot >= LEAST_SQUARE) {
    const count = Math.ceil(range / grid.side) + 1
    for (let step = -count; step <= count; step++) {
      const x = (grid.east + step * grid.side) * perFoot
      const y = (grid.south + step * grid.side) * perFoot
      lines.push(markup`M${x} ${-radius}V${radius}M${-radius} ${y}H${radius}`)
    }
  }
  const rings = [1, 2].map((third) => markup`<circle r="${(radius * third) / 3}"/>`)
  return markup`<g fill="none" stroke="${ink}"><path d="${lines}" stroke-width=".5" stroke-opacity=".22"/><g stroke-width=".7" stroke-opacity=".6" stroke-dasharray="2 4">${rings}</g></g>`
}

/** Its size tells the band, in one ring for each. No check tells how far an aura really spreads. */
function glow({ band }: SheetAura, { x, y }: Point, look: Look): Markup {
  const rings = BANDS.slice(0, BANDS.indexOf(band) + 1).map(
    (_, ring) => markup`<circle cx="${x}" cy="${y}" r="${19 + ring * 7}"/>`,
  )
  const paint =
    look === 'grey'
      ? markup`fill="#ffffff" fill-opacity=".1" stroke="${INKS.grey.ink}"`
      : markup`fill="${bandFill(band, look)}" fill-opacity=".2" stroke="${bandFill(band, look)}"`
  return markup`<g ${paint} stroke-width=".7">${rings}</g>`
}

function leader(spot: Point, place: Point, look: Look): Markup | undefined {
  if (spot.x === place.x && spot.y === place.y) return undefined
  const { ink, paper } = INKS[look]
  const line = segment(spot, place)
  return markup`<path d="${line}" stroke="${paper}" stroke-width="3"/><path d="${line}" stroke="${ink}"/><circle cx="${spot.x}" cy="${spot.y}" r="2.5" fill="${ink}" stroke="${paper}"/>`
}

function scaleBar({ range, unit }: Chart, perFoot: number, { x, y }: Point, ink: string): Markup {
  const feetPerUnit = FEET_PER_UNIT[shortUnit(unit)]
  const length = roundLength(range / feetPerUnit / 2.5)
  const width = length * feetPerUnit * perFoot
  return markup`<rect x="${x}" y="${y}" width="${width}" height="4" fill="none" stroke="${ink}" stroke-width=".8"/><rect x="${x}" y="${y}" width="${width / 2}" height="4"/><text x="${x}" y="${y - 6}" font-style="italic">${figure(length)} ${shortUnit(unit)}</text>`
}
