import { readFile } from 'node:fs/promises'
import type { Page } from '@playwright/test'
import { Campaign } from '@shared/campaign/campaign'
import type { GameEvent } from '@shared/campaign/event'
import { blankMap, type GameMap } from '@shared/campaign/map'
import type { Patch } from '@shared/campaign/patch'
import { newPerson } from '@shared/campaign/person'
import type { Scan, ScanRequest } from '@shared/campaign/scan'
import { resolveScan } from '@shared/detection/resolve'
import { worldOf } from '@shared/world/world'
import type { App } from './app'

export const CRYPT = blankMap(1, 'Secret crypt', 400, 400)
export const MIRA = newPerson(2, 'Mira', {
  ...{ type: 'pc', magician: true, spellcraft: 12 },
  start: { map: 1, x: 70, y: 70 },
})

export const cast = (id: number, what: string, x: number, y: number, level = 5): GameEvent => ({
  ...{ id, kind: 'cast', at: 0, what, school: 'Evocation', spellLevel: level, casterLevel: 9 },
  ...{ place: { map: 1, x, y }, note: 'Secret note' },
})

export function put(app: App, rows: Patch['put']): Promise<void> {
  return app.change({ label: 'Set the scene', patch: { put: rows } })
}

export async function recordScan(app: App, request: Partial<ScanRequest> = {}): Promise<Scan> {
  const campaign = new Campaign(await app.snapshot())
  const asked = { at: 0, who: MIRA.id, rounds: 3, die: 15, modifier: 0, include: {}, ...request }
  const scan = { ...resolveScan(worldOf(campaign), asked), id: campaign.nextId() + 100 }
  await put(app, { scans: [scan] })
  return scan
}

/** Mira in a corner of a 400 ft map, with two spells nearby, and the handouts view open. */
export async function openCrypt(app: App): Promise<void> {
  await app.call('campaign-create', { name: 'Secret campaign' })
  const events = [cast(10, 'Cone of Cold', 90, 60), cast(11, 'Scorching Ray', 50, 100, 2)]
  await put(app, { maps: [CRYPT], people: [MIRA], events })
  await app.page.getByRole('button', { name: 'Handouts', exact: true }).click()
}

/** Of the first scan listed, unless `from` names another choice in the dialog. */
export async function makeHandout(page: Page, from?: string): Promise<void> {
  await page.getByRole('button', { name: 'New handout' }).click()
  if (from) await page.getByLabel('Made from').selectOption({ label: from })
  else await page.getByRole('group', { name: 'Scans' }).getByRole('checkbox').first().check()
  await page.getByRole('button', { name: 'Make handout' }).click()
  await page.getByRole('dialog').waitFor({ state: 'hidden' })
}

export async function forChat(page: Page, item: string): Promise<void> {
  await page.getByRole('button', { name: 'For chat' }).click()
  await page.getByRole('menuitem', { name: item }).click()
}

export async function save(app: App, format: 'PDF' | 'HTML' | 'PNG' | 'Markdown') {
  const name = `Save ${format}`
  const isButton = format === 'PDF' || format === 'HTML'
  const path = await app.download(() =>
    isButton ? app.page.getByRole('button', { name }).click() : forChat(app.page, name),
  )
  return { path, bytes: await readFile(path) }
}

interface Painting {
  width: number
  height: number
  /** Of the 60 ft around Mira, and of everywhere else. */
  inside: string
  outside: string
}

/** Stores a PNG for the crypt, and gives its asset. */
export async function paint(app: App, painting: Painting): Promise<NonNullable<GameMap['image']>> {
  const url = await app.page.evaluate(({ width, height, inside, outside }) => {
    const canvas = Object.assign(document.createElement('canvas'), { width, height })
    const context = canvas.getContext('2d', { willReadFrequently: true })
    if (!context) throw new Error('There is no canvas.')
    context.scale(width / 400, height / 400)
    context.fillStyle = outside
    context.fillRect(0, 0, 400, 400)
    context.fillStyle = inside
    context.arc(70, 70, 60, 0, 2 * Math.PI)
    context.fill()
    return canvas.toDataURL()
  }, painting)
  const bytes = Buffer.from(url.slice(url.indexOf(',')), 'base64')
  return (await app.call('asset-add', { bytes })).asset
}
