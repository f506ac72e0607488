import { pathToFileURL } from 'node:url'
import type { Page } from '@playwright/test'
import type { App } from '../e2e/support/app'
import { cast, CRYPT, MIRA, paint, put, recordScan, save } from '../e2e/support/handouts'
import { median, randomFrom, type Result, type Suite, within } from './suite'

const LIMIT = 1000
const ROUNDS = 5
const AURAS = 12

async function medianOf(round: () => Promise<number>): Promise<number> {
  const times: number[] = []
  while (times.length < ROUNDS) times.push(await round())
  return median(times)
}

function timeOf(action: () => Promise<unknown>): Promise<number> {
  return medianOf(async () => {
    const start = performance.now()
    await action()
    return performance.now() - start
  })
}

/** Timed in the page, because Playwright looks for a change less and less often as it waits. */
async function timeToPreview(page: Page): Promise<number> {
  await page.getByRole('button', { name: 'New handout' }).click()
  await page.getByRole('group', { name: 'Scans' }).getByRole('checkbox').first().check()
  return page
    .getByRole('button', { name: 'Make handout' })
    .evaluate(async (button: HTMLElement) => {
      const selector = '[aria-label=Preview] > div'
      const before = document.querySelector(selector)
      const start = performance.now()
      button.click()
      for (;;) {
        await new Promise(requestAnimationFrame)
        const now = document.querySelector(selector)
        if (now !== before && now?.shadowRoot?.querySelector('image'))
          return performance.now() - start
      }
    })
}

async function print(printer: Page, path: string): Promise<void> {
  await printer.goto(pathToFileURL(path).href)
  await printer.pdf({ printBackground: true })
}

/** Each time runs from the first click to the finished result. */
async function* measure(app: App): AsyncIterable<Result> {
  const { page } = app
  await page.getByRole('button', { name: 'Handouts', exact: true }).click()
  await recordScan(app)
  for (const side of [4000, 12_000]) {
    const image = await paint(app, { width: side, height: side, inside: 'tan', outside: 'olive' })
    await put(app, { maps: [{ ...CRYPT, image }] })
    const name = `Making a handout from a ${side.toLocaleString('en')} px map`
    yield within(name, await medianOf(() => timeToPreview(page)), LIMIT)
  }
  for (const format of ['HTML', 'PNG', 'Markdown'] as const) {
    yield within(`Saving it as ${format}`, await timeOf(() => save(app, format)), LIMIT)
  }
  if (app.host === 'electron') {
    yield within('Saving it as PDF', await timeOf(() => save(app, 'PDF')), LIMIT)
    return
  }
  // The browser host leaves PDF to a dialog, so this prints the same page as the desktop does.
  const { path } = await save(app, 'HTML')
  const printer = await page.context().newPage()
  yield within('Printing it to PDF in Chromium', await timeOf(() => print(printer, path)), LIMIT)
}

export const handouts: Suite = async function* ({ workshop, seed }) {
  const random = randomFrom(seed)
  const near = (): number => 30 + random() * 80
  const events = Array.from({ length: AURAS }, (_, index) =>
    cast(10 + index, 'Cone of Cold', near(), near(), 1 + (index % 9)),
  )
  await using app = await workshop.startWith({ put: { maps: [CRYPT], people: [MIRA], events } })
  yield* measure(app)
}
