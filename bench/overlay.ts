import { aliases } from '../aliases.mts'
import type { Race, race } from './overlay-page'
import { percentile, type Suite } from './suite'

const RACES: (Omit<Race, 'seed'> & { lead?: number })[] = [
  { discs: 1000, radius: 30, density: 1, rounds: 60, lead: 3 },
  { discs: 10_000, radius: 30, density: 1, rounds: 30, lead: 8 },
  { discs: 100_000, radius: 30, density: 1, rounds: 9, lead: 10 },
  { discs: 1000, radius: 200, density: 1, rounds: 9 },
  { discs: 1000, radius: 30, density: 2, rounds: 15 },
  { discs: 10_000, radius: 30, density: 2, rounds: 9 },
]

async function bundlePage(): Promise<string> {
  const { build } = await import('vite')
  const [bundle] = (await build({
    configFile: false,
    logLevel: 'warn',
    resolve: { alias: aliases },
    build: {
      write: false,
      lib: { entry: 'bench/overlay-page.ts', name: 'page', formats: ['iife'] },
    },
  })) as unknown as { output: [{ code: string }] }[]
  return bundle?.output[0].code ?? ''
}

/** A whole redraw of the overlay, beside simpleheat on the same discs. */
export const overlay: Suite = async function* ({ browser, seed }) {
  const page = await browser.newPage()
  await page.addScriptTag({ content: await bundlePage() })
  for (const { lead, ...setting } of RACES) {
    const times = await page.evaluate(
      (given) => (window as unknown as { page: { race: typeof race } }).page.race(given),
      { ...setting, seed },
    )
    const [ms, peerMs] = [percentile(times.ours, 0.5), percentile(times.peer, 0.5)]
    const { discs, radius, density } = setting
    yield {
      name: `Overlay, ${discs.toLocaleString('en')} discs of radius ${radius} px at ${density}× scale`,
      ms,
      peer: 'simpleheat',
      peerMs,
      target: lead ? `${lead}× faster` : null,
      met: lead ? peerMs / ms >= lead : null,
    }
  }
  await page.close()
}
