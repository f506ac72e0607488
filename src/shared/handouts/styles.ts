import { INKS } from './marks'

/** Gradients are opaque and nothing is filtered, so a PDF keeps every part as text or lines. */
export const STYLES = `
.leaf, .leaf * { box-sizing: border-box; margin: 0; padding: 0 }
.leaf {
  position: relative; color: var(--ink); overflow-wrap: anywhere; text-align: start;
  font: 400 17px / 1.36 'EB Garamond', 'Noto Serif', Georgia, serif;
  font-variant-numeric: oldstyle-nums; text-rendering: geometricPrecision;
  -webkit-print-color-adjust: exact; print-color-adjust: exact;
}
.parchment { --ink: ${INKS.parchment.ink}; --soft: #674a2b; --rubric: #7d2416; --rule: #a5834f }
.grey { --ink: ${INKS.grey.ink}; --soft: #4a4a4a; --rubric: #1c1c1c; --rule: #8c8c8c }
.paper { position: absolute; inset: 0; background: #fff }
.parchment .paper {
  background: #f5e9ca radial-gradient(farthest-corner at 48% 42%, #faf1d9 0, #f6eacb 52%, #ecd9ab 82%, #d9bb82 100%);
}
.paper::before, .paper::after { content: ''; position: absolute; border: solid var(--rule) }
.paper::before { inset: 26px 32px; border-width: 1px }
.paper::after { inset: 32px 26px; border-width: 1px }
.flow { position: relative; display: table; table-layout: fixed; width: 100% }
.head { display: table-header-group; break-inside: avoid }
.text { display: table-row-group }
.foot { display: table-footer-group; break-inside: avoid }
.flow > * > div { display: table-cell; padding: 0 max(48px, min(9vw, 72px)) }
.head > div, .foot > div { height: 58px }
.leaf svg { font-variant-numeric: lining-nums; direction: ltr }
.leaf p { white-space: pre-line; orphans: 2; widows: 2 }
.leaf header { margin-bottom: 8px; text-align: center }
.leaf h1 { color: var(--rubric); font-size: 40px; font-weight: 400; line-height: 1.15 }
.leaf h2 { color: var(--rubric); font-size: 23px; font-weight: 400; break-after: avoid }
.date { color: var(--soft); font-size: 18px; font-style: italic }
.leaf .flourish { display: block; width: 260px; max-width: 100%; margin: 10px auto 0; fill: var(--rubric) }
.opening, .leaf li, .legend, .condition { break-inside: avoid }
.chart { display: block; width: 100%; max-height: 460px }
.leaf figcaption { color: var(--soft); font-size: 14px; font-style: italic; text-align: center }
.leaf .summary { margin: 10px 0 12px; font-size: 20px; font-style: italic; text-align: center }
.single .summary, .card p, .leaf h1 { text-wrap: balance }
.leaf ol { list-style: none }
.leaf li { display: flex; gap: 9px; margin-top: 4px; font-size: 16px; line-height: 1.3 }
.leaf li p { flex: 1; padding-top: 4px }
.icon { flex: none; width: 30px; height: 30px }
.leaf .note { margin: 18px 24px 0; clear: both; font-size: 18px; font-style: italic; text-align: center; unicode-bidi: plaintext }
.legend { color: var(--soft); font-size: 14.5px }
.legend p { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 12px }
.legend span { display: flex; align-items: center; gap: 4px }
.legend .icon { width: 23px; height: 23px }
.single figure { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: center }
.leaf figure .legend p { display: block; margin-left: 10px; padding: 7px 0; border-bottom: 1px solid var(--rule) }
.leaf figure .legend p:first-child { border-top: 1px solid var(--rule) }

.several .finding { display: flow-root; margin-top: 18px; break-inside: avoid }
.several h2 {
  display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 16px;
  margin-bottom: 6px; border-bottom: 1px solid var(--rule);
}
.several figure { float: left; width: 39%; margin-right: 16px }
.several .summary { margin: 10px 0 4px; font-size: 18px; text-align: start }
.several li { font-size: 15px }

.card .text > div { padding-block: 20px; text-align: center }
.card .emblem { width: 130px; margin-bottom: 10px; color: var(--rubric); fill: currentColor }
.card .summary { max-width: 26em; margin: 22px auto 0; font-size: 23px }
.card .condition { max-width: 25em; margin: 26px auto 0; padding: 14px 0 18px; border-block: 3px double var(--rule); font-size: 20px }
.card h2 { font-size: 30px }

.prep { font-size: 15px; font-variant-numeric: lining-nums tabular-nums }
.prep .paper::before { inset: 24px; border: 3px dashed #a3160b }
.prep .paper::after { content: none }
.prep .warning {
  margin: 42px 0 14px; padding: 5px; background: #a3160b; color: #fff;
  font-size: 20px; font-weight: 600; letter-spacing: .06em; text-align: center; text-transform: uppercase;
}
.prep h1 { font-size: 32px }
.prep .summary { margin: 0; font-size: 15px }
.prep .clue { margin-top: 14px; break-inside: avoid }
.prep h2 { display: flex; justify-content: space-between; gap: 16px; border-bottom: 1.5px solid; font-size: 19px; font-weight: 600 }
.prep h2 span { flex: none }
.prep small { font-size: 15px; font-weight: 400 }
.prep table { width: 100%; margin-top: 3px; border-collapse: collapse; table-layout: fixed; font: inherit; line-height: 1.25 }
.prep th { font-weight: 400; text-align: start }
.prep thead th { color: var(--soft); font-style: italic }
.prep th:is(:nth-child(2), :nth-child(3)) { width: 10% }
.prep th:first-child { width: 18% }
.prep .sufferers tr > :nth-child(n) { width: 25% }
.prep tbody tr { border-top: 1px solid #dcdcdc }

@media print {
  .paper { position: fixed }
  .card .paper { position: absolute }
}
@media screen and (max-width: 560px) {
  .paper::before { inset: 8px 12px }
  .paper::after { inset: 12px 8px }
  .flow > * > div { padding: 0 26px }
  .single figure { display: block }
  .leaf figure .legend p { display: flex; margin: 0 }
  .several figure { float: none; width: auto; margin: 0 }
}
`
