const texts = import.meta.glob<string>('../../../docs/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
})
const pictures = import.meta.glob<string>('../../../docs/images/*', {
  import: 'default',
  eager: true,
})

const inDocs = (path: string): string => path.replace(/^.*\/docs\//, '')

/** In the order that a GM needs them. The pages for programmers are left out. */
const ORDER = [
  'play',
  'logging',
  'prep',
  'maps',
  'time',
  'calendars',
  'handouts',
  'rules',
  'sheets',
  'files',
  'command-line',
  'open-game-license',
]

export const PAGES = ORDER.flatMap((name) => {
  const source = texts[`../../../docs/${name}.md`]
  return source ? { file: `${name}.md`, title: /^# (.*)/.exec(source)?.[1] ?? name, source } : []
})

export const IMAGES = Object.fromEntries(
  Object.entries(pictures).map(([path, url]) => [inDocs(path), url]),
)
