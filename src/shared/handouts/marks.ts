import { BAND_COLOURS } from '../rules/band-colours'
import { type Band, BANDS } from '../rules/house-rules'
import type { Look } from './handout'
import { type Markup, markup } from './markup'
import { pointAt } from './outline'

export const BADGE_RADIUS = 11
export const INKS: Record<Look, { ink: string; paper: string }> = {
  parchment: { ink: '#3a2614', paper: '#fbf3dc' },
  grey: { ink: '#1c1c1c', paper: '#ffffff' },
}
const GREYS = ['#ffffff', '#e4e4e4', '#c2c2c2', '#9c9c9c', '#5c5c5c', '#1c1c1c']
const DARK_FILLS = [BAND_COLOURS.Trace, BAND_COLOURS.Dim, ...GREYS.slice(-2)]

export function bandFill(band: Band, look: Look): string {
  return look === 'grey' ? (GREYS[BANDS.indexOf(band)] as string) : BAND_COLOURS[band]
}

export function starPoints(rays: number, outer: number, inner: number): Markup[] {
  return Array.from({ length: rays * 2 }, (_, index) => {
    const { x, y } = pointAt((index * 180) / rays, index % 2 ? inner : outer)
    return markup`${x},${y} `
  })
}

/** Residue is round and live magic has rays, so the two differ without colour. */
export function badge(aura: { band?: Band; live: boolean; number?: number }, look: Look): Markup {
  const { ink, paper } = INKS[look]
  const fill = aura.band ? bandFill(aura.band, look) : paper
  const shape = aura.live
    ? markup`polygon points="${starPoints(10, BADGE_RADIUS + 3.5, BADGE_RADIUS - 0.5)}"`
    : markup`circle r="${BADGE_RADIUS}"`
  const size = (aura.number ?? 0) > 99 ? 11 : 15
  return markup`<${shape} fill="${paper}" stroke="${paper}" stroke-width="4"/><${shape} fill="${fill}" stroke="${ink}" stroke-width="1.1"/>${
    aura.number !== undefined &&
    markup`<text y="${size * 0.31}" font-size="${size}" font-weight="600" text-anchor="middle" fill="${DARK_FILLS.includes(fill) ? '#ffffff' : '#1c1208'}">${aura.number}</text>`
  }`
}

export function scannerMark(look: Look): Markup {
  const { ink, paper } = INKS[look]
  const eye = 'M-11 0Q0-11 11 0Q0 11-11 0Z'
  return markup`<path d="${eye}" stroke="${paper}" stroke-width="4"/><path d="${eye}" fill="${paper}" stroke="${ink}" stroke-width="1.3"/><circle r="3.2" fill="${ink}"/>`
}

/** A mark by itself, to stand in a line of text. */
export function icon(mark: Markup): Markup {
  return markup`<svg class="icon" viewBox="-17 -17 34 34" stroke-linejoin="round" aria-hidden="true">${mark}</svg>`
}

export const FLOURISH = markup`<svg class="flourish" viewBox="-130 -10 260 20" aria-hidden="true"><path d="M-130 0L-32-.8V.8ZM130 0L32-.8V.8Z"/><polygon points="${starPoints(4, 10, 2.6)}"/><circle cx="-21" r="1.8"/><circle cx="21" r="1.8"/></svg>`

export const EMBLEM = markup`<svg class="emblem" viewBox="-60 -60 120 120" aria-hidden="true"><g fill="none" stroke="currentColor"><circle r="57" stroke-width=".8" stroke-dasharray="1 5"/><circle r="48" stroke-width=".8"/><circle r="45" stroke-width=".4"/><polygon points="${starPoints(8, 40, 13)}" stroke-width=".7"/></g><polygon points="${starPoints(4, 40, 7)}"/></svg>`
