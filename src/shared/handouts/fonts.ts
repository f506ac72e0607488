/// <reference types="vite/types/importMeta.d.ts" />
import RANGES from '@fontsource/eb-garamond/unicode.json'

const FILES = import.meta.glob<string>(
  '../../../node_modules/@fontsource/eb-garamond/files/*-{400-normal,400-italic,600-normal}.woff2',
  { query: '?inline', import: 'default', exhaustive: true },
)
const FILE_NAME = /eb-garamond-(?<subset>[a-z-]+)-(?<weight>\d+)-(?<style>\w+)\.woff2$/

/** Rules that embed the parts of EB Garamond which a text needs. Other scripts use the system's fonts. */
export async function fontCssFor(text: string): Promise<string> {
  const faces = Object.entries(FILES).map(async ([path, load]) => {
    const { subset, weight, style } = FILE_NAME.exec(path)?.groups ?? {}
    const range = RANGES[subset as keyof typeof RANGES]
    const letters = new RegExp(`[${range.replace(/(?:U\+)?(\w{4}),?/g, '\\u$1')}]`)
    if (!letters.test(text)) return ''
    return `@font-face { font-family: 'EB Garamond'; font-style: ${style}; font-weight: ${weight}; unicode-range: ${range}; src: url(${await load()}) }\n`
  })
  return (await Promise.all(faces)).join('')
}
