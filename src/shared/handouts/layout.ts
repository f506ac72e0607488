import { BANDS } from '../rules/house-rules'
import { drawChart, MOST_CHARTED } from './chart'
import type { Look } from './handout'
import { badge, EMBLEM, FLOURISH, icon, scannerMark } from './marks'
import { type Markup, markup } from './markup'
import { type Page, pageOf, titleBlock } from './page'
import type { PlayerSheet, SheetAura, SheetSection } from './sheet'

/** The address of each crop's picture, by asset. A chart with none is drawn as a diagram. */
export type Art = ReadonlyMap<string, string>

/** The one layout behind the preview, the player window, HTML, PDF and PNG. */
export function layOut(sheet: PlayerSheet, art: Art = new Map()): Page {
  const { title, date, look, sections, card, note } = sheet
  const kind = card ? 'card' : sections[1] ? 'several' : 'single'
  const key = sections.some(({ auras }) => auras.length > 0) && legend(sheet)
  const isKeyBeside = kind === 'single' && sections[0]?.chart !== undefined
  const content = markup`<header>${card && EMBLEM}${titleBlock(title, date)}${FLOURISH}</header>
${card && cardOf(card)}${!isKeyBeside && key}
${sections.map((section, index) => sectionOf(section, { index, look, art, key: isKeyBeside && key }))}
${note && markup`<p class="note">${note}</p>`}`
  return pageOf({ title, look, kind, content })
}

function cardOf({ account, conditions }: NonNullable<PlayerSheet['card']>): Markup {
  return markup`<p class="summary" dir="auto">${account}</p>${conditions.map(
    ({ name, text }) =>
      markup`<section class="condition"><h2>${name}</h2><p dir="auto">${text}</p></section>`,
  )}`
}

interface Setting {
  index: number
  look: Look
  art: Art
  /** The legend, where it stands beside the chart. */
  key: Markup | false
}

function sectionOf(section: SheetSection, { index, look, art, key }: Setting): Markup {
  const { heading, summary, chart, auras } = section
  const artUrl = chart?.art && art.get(chart.art)
  const caption =
    auras.length > MOST_CHARTED &&
    markup`<figcaption>The strongest ${MOST_CHARTED} are marked.</figcaption>`
  return markup`<section class="finding"><div class="opening">
${heading && markup`<h2><bdi>${heading.scanner}</bdi> <bdi class="date">${heading.date}</bdi></h2>`}
${chart && markup`<figure>${drawChart({ chart, auras, look, index, artUrl, isSmall: !!heading })}${key}${caption}</figure>`}
<p class="summary" dir="auto">${summary}</p></div>
${auras.length > 0 && markup`<ol>${auras.map((aura) => lineOf(aura, look))}</ol>`}
</section>`
}

function lineOf(aura: SheetAura, look: Look): Markup {
  return markup`<li value="${aura.number}">${icon(badge(aura, look))}<p dir="auto">${aura.text}</p></li>\n`
}

function legend({ look, sections }: PlayerSheet): Markup {
  const key = (mark: Markup, label: string): Markup => markup`<span>${icon(mark)}${label}</span> `
  return markup`<div class="legend" role="group" aria-label="Legend"><p>${[
    sections.some(({ chart }) => chart) && key(scannerMark(look), 'Where you stood'),
    key(badge({ live: false }, look), 'Residue'),
    key(badge({ live: true }, look), 'Live magic'),
  ]}</p><p>${BANDS.toReversed().map((band) => key(badge({ band, live: false }, look), band))}</p></div>`
}
