import fc from 'fast-check'
import { expect, test } from 'vitest'
import { blankMap } from '../campaign/map'
import { BAND_COLOURS } from '../rules/band-colours'
import { spellcraftChance } from '../rules/check'
import { BANDS, defaultRules } from '../rules/house-rules'
import { readingOf, standingAt } from '../world/aura'
import {
  anyEvent,
  anyMoment,
  at,
  cone,
  mage,
  MAP,
  MINUTE,
  TROUPE,
  worldWith,
} from '../world/campaigns.fixture'
import { discOf } from './discs'
import { marksAmong } from './marks'
import { Overlay } from './overlay'
import { packDiscs } from './packed-discs'
import { Rasteriser } from './raster'
import { bandShading, chanceShading, schoolShading, shadeFor } from './shading'

const VIEWPORT = { top: MAP, east: 0, south: 0, pixelsPerFoot: 1, width: 70, height: 50 }
const BY_BAND = bandShading(defaultRules)

/** Each pixel's shade, row by row. */
function shadesOf(auras, viewport, shading) {
  const { width, height } = viewport
  const shades = new Array(width * height)
  const discs = packDiscs(auras, viewport, shading)
  new Rasteriser(width, height, shading).trace(discs, (y, runs) => {
    for (let run = 0; run < runs.count; run++) {
      const shade = shading.shades[runs.shades[run] - 1]
      shades.fill(shade, y * width + runs.starts[run], y * width + runs.starts[run + 1])
    }
  })
  return shades
}

function spotOf(scene, { east, south, pixelsPerFoot, width }, pixel) {
  const [x, y] = [(pixel % width) + 0.5, Math.floor(pixel / width) + 0.5]
  return scene.atlas.locate(at(east + x / pixelsPerFoot, south + y / pixelsPerFoot))
}

const sceneOf = (events, moment = 0, maps = []) => worldWith({ events, maps }).at(moment)
const cloud = (x, y, fields = {}) => cone({ who: undefined, place: at(x, y), ...fields })

test('in every mode, each pixel has the shade of what the scene finds at its centre', () => {
  const corner = fc.integer({ min: -40, max: 20 }).map((feet) => feet + 0.137)
  const shadings = [BY_BAND, schoolShading(defaultRules), chanceShading(-2, defaultRules)]
  fc.assert(
    fc.property(
      fc.array(anyEvent, { minLength: 5, maxLength: 40 }),
      anyMoment,
      fc.record({ east: corner, south: corner, pixelsPerFoot: fc.constantFrom(0.4, 1, 3) }),
      fc.constantFrom(...shadings),
      (events, moment, camera, shading) => {
        const scene = worldWith({ people: TROUPE, events }).at(moment)
        const viewport = { ...VIEWPORT, ...camera }
        const wrong = shadesOf(scene.auras, viewport, shading).findIndex(
          (shade, pixel) =>
            shade !== shadeFor(standingAt(scene.auras, spotOf(scene, viewport, pixel)), shading),
        )
        expect(wrong).toBe(-1)
      },
    ),
  )
})

test('a tangle of discs from few origins equals the sum of each origin’s strongest', () => {
  const feet = (most) => fc.integer({ min: 1, max: most * 7 }).map((sevenths) => sevenths / 7.01)
  const disc = fc.record({
    origin: fc.nat(11),
    x: feet(70),
    y: feet(50),
    radius: feet(25),
    twinkles: feet(150),
  })
  fc.assert(
    fc.property(fc.array(disc, { minLength: 10, maxLength: 70, size: 'max' }), (discs) => {
      const origins = Array.from({ length: 12 }, () => ({}))
      const auras = discs.map(({ origin, x, y, radius, twinkles }) => ({
        twinkles,
        spot: { top: MAP, east: x, south: y },
        part: { origin: origins[origin], radius },
      }))
      const wrong = shadesOf(auras, VIEWPORT, BY_BAND).findIndex((shade, pixel) => {
        const [x, y] = [(pixel % 70) + 0.5, Math.floor(pixel / 70) + 0.5]
        const strongest = origins.map(() => 0)
        for (const { origin, twinkles, radius, x: east, y: south } of discs) {
          if (Math.hypot(x - east, y - south) > radius) continue
          strongest[origin] = Math.max(strongest[origin], twinkles)
        }
        const sum = readingOf(
          strongest.map((twinkles) => ({ twinkles })),
          defaultRules,
        )
        return shade?.label !== (sum.twinkles > 0 ? sum.band : undefined)
      })
      expect(wrong).toBe(-1)
    }),
    { numRuns: 40 },
  )
})

test.each([
  ['25 twinkles exactly', [cloud(30, 25, { casterLevel: 5 })], 0, 'Moderate'],
  ['25 twinkles a second later', [cloud(30, 25, { casterLevel: 5 })], 1, 'Faint'],
  [
    '50 twinkles after one half-life',
    [cloud(30, 25, { casterLevel: 10 })],
    50 * MINUTE,
    'Moderate',
  ],
  ['two castings of 45', [cloud(30, 25), cloud(35, 25)], 0, 'Strong'],
  ['a cloud and its own active part', [cloud(30, 25, { duration: 600 })], 0, 'Moderate'],
])('%s is painted in the band that the rules give', (_, events, moment, band) => {
  const scene = sceneOf(events, moment)
  const pixel = 25 * VIEWPORT.width + 32
  expect(
    readingOf(standingAt(scene.auras, spotOf(scene, VIEWPORT, pixel)), defaultRules).band,
  ).toBe(band)
  expect(shadesOf(scene.auras, VIEWPORT, BY_BAND)[pixel].label).toBe(band)
})

test('a pixel whose centre is on the edge is inside, on all four sides', () => {
  const shades = shadesOf(sceneOf([cloud(20.5, 20.5, { radius: 10 })]).auras, VIEWPORT, BY_BAND)
  const isLit = ([x, y]) => shades[y * VIEWPORT.width + x] !== undefined
  expect(
    [
      [10, 20],
      [30, 20],
      [20, 10],
      [20, 30],
    ].map(isLit),
  ).toEqual([true, true, true, true])
  expect(
    [
      [9, 20],
      [31, 20],
      [20, 9],
      [20, 31],
    ].map(isLit),
  ).toEqual([false, false, false, false])
})

test('the chance shown is the chance of the check, with active magic capped', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: -15, max: 60 }),
      fc.double({ min: 0.01, max: 500, noNaN: true }),
      fc.boolean(),
      (bonus, twinkles, isLive) => {
        const auras = [{ twinkles, kind: isLive ? 'active' : 'cloud' }]
        const chance = Math.round(100 * spellcraftChance(bonus, readingOf(auras, defaultRules).dc))
        const { label } = shadeFor(auras, chanceShading(bonus, defaultRules))
        const [least = 0, most = label.endsWith('more') ? 100 : 0] =
          label.match(/\d+/g)?.map(Number) ?? []
        expect(chance).toBeGreaterThanOrEqual(least)
        expect(chance).toBeLessThanOrEqual(most)
      },
    ),
  )
})

test('the school shown is the one with the most twinkles, not the strongest single aura', () => {
  const illusion = cloud(30, 25, { school: 'Illusion', casterLevel: 6 })
  const { auras } = sceneOf([cloud(30, 25), illusion, illusion])
  expect(shadeFor(auras, schoolShading(defaultRules)).label).toBe('Illusion')
})

test('the picture has the band’s colour inside, a soft edge, and nothing outside or left over', () => {
  const overlay = new Overlay(VIEWPORT.width, VIEWPORT.height, BY_BAND)
  const pixelAt = (x, y) => [...overlay.bytes.slice((y * 70 + x) * 4, (y * 70 + x + 1) * 4)]
  overlay.paint(sceneOf([cloud(30.2, 25, { radius: 20 })]).auras, VIEWPORT)
  const hex = pixelAt(32, 21)
    .slice(0, 3)
    .map((byte) => byte.toString(16).padStart(2, '0'))
  expect(`#${hex.join('')}`).toBe(BAND_COLOURS.Moderate)
  const [outside, fringe, line] = [9, 10, 11].map((x) => pixelAt(x, 24)[3])
  expect(outside).toBe(0)
  expect(fringe).toBeGreaterThan(0)
  expect(fringe).toBeLessThan(line / 2)
  overlay.paint([], VIEWPORT)
  expect(overlay.bytes.every((byte) => byte === 0)).toBe(true)
})

test('the dots lie on the same ground wherever a run starts, however long it is', () => {
  const paint = (width, east, spot, radius, density) => {
    const overlay = new Overlay(width, 40, BY_BAND, density)
    const auras = [{ twinkles: 300, spot: { top: MAP, ...spot }, part: { radius } }]
    overlay.paint(auras, { ...VIEWPORT, east, width, height: 40 })
    return (x, y) => new Int32Array(overlay.bytes.buffer)[y * width + x - east]
  }
  fc.assert(
    fc.property(
      fc.record({ width: fc.integer({ min: 200, max: 900 }), east: fc.nat(40), edge: fc.nat(50) }),
      fc.constantFrom(0.5, 1, 2),
      ({ width, east, edge }, density) => {
        const whole = paint(1000, 0, { east: 0, south: 0 }, 1e5, density)
        const part = paint(width, east, { east: 1e5 + edge, south: 20 }, 1e5, density)
        // Past the outline and the glow.
        const columns = Array.from({ length: width - 150 }, (_, x) => east + 150 + x)
        for (const y of [0, 1, 9, 39]) {
          expect(columns.filter((x) => part(x, y) !== whole(x, y))).toEqual([])
        }
      },
    ),
    { numRuns: 20 },
  )
})

test('no two bands have the same pattern, colour aside', () => {
  const patterns = [0.5, 2, 10, 45, 100, 300].map((twinkles) => {
    const overlay = new Overlay(16, 16, BY_BAND)
    const spot = { top: MAP, east: 8, south: 8 }
    overlay.paint([{ twinkles, spot, part: { radius: 99 } }], {
      ...VIEWPORT,
      width: 16,
      height: 16,
    })
    const alphas = overlay.bytes.filter((_, index) => index % 4 === 3)
    return alphas.map((alpha) => alpha - alphas[6]).join()
  })
  expect(new Set(patterns).size).toBe(BANDS.length)
})

test('on a parent map, clouds in a nested one show as one mark: the strongest', () => {
  const manor = { ...blankMap(2, 'Manor', 100, 100), scale: 2, parent: at(1000, 500) }
  const events = [
    cone({ place: at(50, 50, 2) }),
    cloud(0, 0, { place: at(55, 50, 2), casterLevel: 3 }),
  ]
  const scene = worldWith({
    events,
    maps: [manor],
    people: [mage(10, 'Exarch', at(50, 50, 2))],
  }).at(0)
  const marksAt = (pixelsPerFoot) => {
    const viewport = { ...VIEWPORT, pixelsPerFoot, width: 2000, height: 2000 }
    return marksAmong(scene.auras.map((aura) => discOf(aura, viewport)))
  }
  expect(marksAt(0.05)).toMatchObject([{ x: 50, y: 25, aura: { twinkles: 45 } }])
  expect(marksAt(1)).toEqual([])
})

test('a crowded picture shows no outline of the one painted before it', () => {
  const disc = (east, radius) => ({
    twinkles: 100,
    spot: { top: MAP, east, south: 25 },
    part: { origin: {}, radius },
  })
  const crowd = Array.from({ length: 60 }, () => disc(35, 200))
  const [used, fresh] = [0, 1].map(() => new Overlay(VIEWPORT.width, VIEWPORT.height, BY_BAND))
  used.paint([...crowd.map(() => disc(60, 2)), disc(0, 100)], VIEWPORT)
  for (const overlay of [used, fresh]) overlay.paint([...crowd, disc(20, 20)], VIEWPORT)
  expect(used.bytes.findIndex((byte, index) => byte !== fresh.bytes[index])).toBe(-1)
})
