import type { Look } from './handout'
import { Markup, markup } from './markup'
import { STYLES } from './styles'

export const PAPERS = ['A4', 'Letter'] as const
export type Paper = (typeof PAPERS)[number]

/** In CSS pixels: the width of A4, which is also that of a picture. */
export const PAGE_WIDTH = 794

/** Something laid out, ready to become a file or to go on a screen. */
export interface Page {
  title: string
  /** HTML with its own styles, but for the fonts. */
  body: string
}

interface Leaf {
  title: string
  look: Look
  kind: 'single' | 'several' | 'card' | 'prep'
  /** Repeated at the head of every printed page. */
  banner?: Markup
  content: Markup
}

/** Table groups are the one thing that browsers repeat on each page, so they make its margins. */
export function pageOf({ title, look, kind, banner, content }: Leaf): Page {
  const body = markup`<style>${new Markup(STYLES)}</style>
<article class="leaf ${look} ${kind}"><div class="paper"></div><div class="flow"><div class="head"><div>${banner}</div></div><div class="text"><div>
${content}
</div></div><div class="foot"><div></div></div></div></article>`
  return { title, body: body.source }
}

export function titleBlock(title: string, date: string): Markup {
  return markup`<h1 dir="auto">${title}</h1>${date && markup`<p class="date" dir="auto">${date}</p>`}`
}

/** One file that runs nothing and fetches nothing. */
export function documentOf({ title, body }: Page, fontCss: string, paper?: Paper): string {
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(fontCss)}
@page { size: ${paper ?? 'auto'}; margin: 0 }
body { margin: 0 }
@media screen { html { background: #26221e } main { max-width: ${PAGE_WIDTH}px; margin: min(3vw, 32px) auto } }
</style></head><body><main>${new Markup(body)}</main></body></html>
`.source
}
