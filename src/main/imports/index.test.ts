import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { Campaign } from '@shared/campaign/campaign'
import { blankMap, type Unit } from '@shared/campaign/map'
import { newPerson } from '@shared/campaign/person'
import { Refusal } from '@shared/refusal'
import { planImport } from '.'

const samples = process.env.AFTERGLOW_SAMPLES
const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="700" height="350"/>'
const vtt = (pixels: number, image?: string) =>
  JSON.stringify({ resolution: { pixels_per_grid: pixels, map_size: { x: 14, y: 7 } }, image })

function plan(content: string | Uint8Array, name = 'file', campaign = new Campaign()) {
  return planImport(campaign, { name, bytes: Buffer.from(content), options: {} })
}

async function mapOf(...args: Parameters<typeof plan>) {
  return (await plan(...args)).change.patch.put?.maps?.[0]
}

const NAMES = ['Núñez', 'Þór', 'Søren', 'Ångström', 'Zoë', '“Odo”', 'D’Arcy', 'Œuvre – €5', 'Šárka']
const namesIn = async (bytes: Uint8Array) =>
  (await plan(bytes)).change.patch.put?.people?.map(({ name }) => name)

test.each<[string, (text: string) => Buffer]>([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['Windows-1252', (text) => iconv.encode(text, 'cp1252')],
])('a sheet in %s, however short, and however late its first accent', async (_, encode) => {
  for (const name of NAMES) expect(await namesIn(encode(`name\r\n${name}`))).toEqual([name])
  expect(await namesIn(encode(`name\n${NAMES.join('\n')}\n`))).toEqual(NAMES)
  const long = `name,note\n${`Odo,${'x'.repeat(1000)}\n`.repeat(400)}Zoë\r\n`
  expect(await namesIn(encode(long))).toEqual(['Odo', 'Zoë'])
})

test.each([
  ['cp1251', 'Иван'],
  ['cp1253', 'Αλέξανδρος'],
  ['gb18030', '张伟的魔法'],
])('a plain sheet in %s is refused, not garbled', async (encoding, name) => {
  await expect(plan(iconv.encode(`name\n${name}\n`, encoding))).rejects.toThrow('CSV UTF-8')
})

test('the summary shows how a file that does not name its alphabet was read', async () => {
  const sheet = 'name,mp\nOdo,1\nJan Dvořák,2\n'
  expect((await plan(iconv.encode(sheet, 'cp1250'))).preview.summary).toEqual([
    '2 new people.',
    'The file does not say which alphabet it uses. If “Dvoøák” is misread, save it as “CSV UTF-8”.',
  ])
  expect((await plan(sheet)).preview.summary).toEqual(['2 new people.'])
})

test('UTF-8 with few accents is never taken for another encoding', async () => {
  const { change } = await plan('name,note\nZoë,\x1b[0m')
  expect(change.patch.put?.people).toMatchObject([{ name: 'Zoë' }])
})

test('letters that are broken are refused, not garbled', async () => {
  const broken = Buffer.from('\uFEFFname\nZoë\n').filter((byte) => byte !== 0xab)
  await expect(plan(broken)).rejects.toThrow('CSV UTF-8')
})

test('a picture is a map whatever its name, under a name of its own', async () => {
  const campaign = new Campaign()
  campaign.apply((await plan(svg, 'Old_mill.csv', campaign)).change.patch)
  expect(await mapOf(svg, 'old mill.svg', campaign)).toMatchObject({
    name: 'old mill 2',
    width: 700,
    height: 350,
    scaleIsGuess: true,
  })
  expect((await plan(`name,note\nOdo,${svg}`)).preview.kind).toBe('people')
})

test('a Universal VTT map has 5 ft squares, with a picture of any size or with none', async () => {
  const scaled = { width: 700, scale: 0.1, grid: { size: 50 } }
  expect(await mapOf(vtt(50, btoa(svg)))).toMatchObject(scaled)
  expect(await mapOf(vtt(200, btoa(svg)))).toMatchObject(scaled)
  expect(await mapOf(vtt(50))).toMatchObject({ width: 70, height: 35, scale: 1, grid: { size: 5 } })
})

test('a map comes in metres, at the same size, once all the others are metric', async () => {
  const among = (...units: Unit[]) => {
    const campaign = new Campaign()
    campaign.apply({
      put: { maps: units.map((unit, id) => ({ ...blankMap(id + 1, unit), unit })) },
    })
    return mapOf(vtt(50), 'file', campaign)
  }
  expect(await among('m', 'km')).toMatchObject({ unit: 'm', scale: expect.closeTo(0.3048, 6) })
  expect(await among('m', 'ft')).toMatchObject({ unit: 'ft', scale: 1 })
})

test.skipIf(!samples).each([
  ['walls-doors-light', 1280, 1280, 64],
  ['red-tower-cropped', 1280, 1536, 128],
])('Dungeondraft’s %s', async (name, width, height, size) => {
  const map = await mapOf(readFileSync(`${samples}/maps/${name}.dd2vtt`))
  expect(map).toMatchObject({ width, height, scale: 5 / size, grid: { size } })
})

test('a calendar', async () => {
  const donjon = { year_len: 20, n_months: 2, month_len: { 0: 10, 1: 10 }, week_len: 5, year: 7 }
  const { change } = await plan(JSON.stringify(donjon))
  expect(change.patch.set?.calendar?.months).toHaveLength(2)
})

test.each([
  ['PK\x03\x04', 'Save a spreadsheet as CSV'],
  ['{"resolution": {', 'damaged or cut short'],
  ['```json\r\n{"year_len": 90}\r\n```', 'starts with a comment or a code fence'],
  ['// Mine\n/* of\nold */ {"year_len": 90}', 'starts with a comment or a code fence'],
  ['{"other": 1}', 'neither house rules, a Universal VTT map nor a calendar'],
  [vtt(0), 'pixels_per_grid'],
  [vtt(50, 'AAAA'), 'not an image'],
  ['', 'empty'],
])('refuses %j', (content, message) => expect(plan(content)).rejects.toThrow(message))

test('brackets and quotation marks inside JSON’s text are not counted as nesting', async () => {
  const file = { name: '"[{'.repeat(200) + '\\', ...JSON.parse(vtt(50)), more: '['.repeat(200) }
  expect(await mapOf(JSON.stringify(file))).toMatchObject({ width: 70 })
})

test('a long sheet reports its progress, and stops when told to', async () => {
  const request = { name: '', bytes: Buffer.from(`name\n${'Odo\n'.repeat(10_000)}`), options: {} }
  const shares: number[] = []
  const stopped = planImport(new Campaign(), request, (share) => {
    if (shares.push(share) === 2) throw new Error('Stop')
  })
  await expect(stopped).rejects.toThrow('Stop')
  expect(shares).toEqual([expect.closeTo(0.2), expect.closeTo(0.4)])
})

test('any bytes are refused in words', async () => {
  await fc.assert(
    fc.asyncProperty(fc.uint8Array({ maxLength: 300, size: 'max' }), async (bytes) => {
      await expect(plan(bytes)).rejects.toBeInstanceOf(Refusal)
    }),
    { numRuns: 300 },
  )
})

test('a file that only has a picture’s name is refused as no picture', async () => {
  await expect(plan('hello', 'cave.PNG')).rejects.toThrow('cave.PNG is not a picture')
})

test('the summary names each imported event that will do nothing', async () => {
  const { preview } = await plan('time,event,what\nDay 2 9:00,destroy,Wnad\nDay 2 9:05,note,Dawn')
  expect(preview.summary.slice(-2)).toEqual([
    'The timeline will flag 1 event.',
    'Day 2 09:00, Wnad is destroyed. Did nothing: there is no item “Wnad” at that time.',
  ])
})

test('an event beyond the reach of a recurring one is imported, and the rest are checked', async () => {
  const rite = 'time,event,who,amount,repeat\nDay 1,spend,Odo,1,1 round'
  const campaign = new Campaign((await plan(rite)).change.patch)
  const sheet = 'time,event,what\nDay 900,destroy,Staff\nDay 1 0:01,destroy,Wnad'
  expect((await plan(sheet, 'file', campaign)).preview.summary).toEqual([
    '2 new events.',
    'The timeline will flag 1 event.',
    expect.stringContaining('no item “Wnad”'),
    'Not checked, being too far ahead: 1 event.',
  ])
})

test('a calendar that renumbers a repeat does not foretell flags', async () => {
  const rule = { kind: 'weekdays', weekdays: [0] }
  const events = [{ id: 2, kind: 'death', at: 0, who: 1, repeat: { rule } }]
  const campaign = new Campaign({ put: { people: [newPerson(1, 'Odo')], events } })
  const file = { year_len: 30, month_len: [30], months: ['Only'], weekdays: ['Sunday', 'Monday'] }
  const { change, preview } = await plan(JSON.stringify(file), 'file', campaign)
  expect(change.patch.put?.events).toMatchObject([{ repeat: { rule: { weekdays: [1] } } }])
  expect(preview.summary.join()).not.toContain('flag')
})
