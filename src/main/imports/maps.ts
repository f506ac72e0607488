import { parse } from 'node:path'
import { z } from 'zod'
import type { Campaign } from '@shared/campaign/campaign'
import { putChange } from '@shared/campaign/changes'
import { LONGEST_NAME, positiveField } from '@shared/campaign/fields'
import { blankMap, type GameMap, mapSchema } from '@shared/campaign/map'
import { isMetric, withUnit } from '@shared/maps/map-edits'
import { accept } from '@shared/refusal'
import { figure, nameKey } from '@shared/words'
import { checkNotCutShort, describeImage } from '../images/checks'
import type { ImportPlan } from './plan'

const FEET_PER_SQUARE = 5
/** The usual size of a battle map's square. */
const GUESSED_PIXELS_PER_SQUARE = 70

const amount = (field: string): z.ZodType<number> =>
  z.preprocess(Number, positiveField(`The file’s ${field}`, 1e6))

const vttSchema = z.object({
  resolution: z.object({
    pixels_per_grid: amount('pixels_per_grid'),
    map_size: z.object(
      { x: amount('map_size'), y: amount('map_size') },
      'The file gives no map_size. Export the map again.',
    ),
  }),
  image: z.string('The file’s image is damaged. Export the map again.').nullish(),
})

export function isUniversalVtt(json: unknown): boolean {
  return z.object({ resolution: z.object({ pixels_per_grid: z.unknown() }) }).safeParse(json)
    .success
}

export function planImage(campaign: Campaign, fileName: string, image: Uint8Array): ImportPlan {
  const { asset, width, height } = describeImage(image)
  const scale = FEET_PER_SQUARE / GUESSED_PIXELS_PER_SQUARE
  const map = { ...newMap(campaign, fileName), width, height, scale, image: asset }
  return planMap(campaign, { ...map, grid: undefined, scaleIsGuess: true }, image)
}

export function planUniversalVtt(campaign: Campaign, fileName: string, json: unknown): ImportPlan {
  const { resolution, image: encoded } = accept(vttSchema, json)
  const { map_size: squares, pixels_per_grid: stated } = resolution
  const map = newMap(campaign, fileName)
  if (!encoded) {
    return planMap(campaign, {
      ...map,
      width: squares.x * FEET_PER_SQUARE,
      height: squares.y * FEET_PER_SQUARE,
    })
  }
  const image = Buffer.from(encoded.replace(/^data:[^,]*,/, ''), 'base64')
  const { asset, width, height } = describeImage(image)
  // A picture that was shrunk to save space still spans the same squares.
  const size = Math.abs(width - squares.x * stated) < stated ? stated : width / squares.x
  const grid = { kind: 'square', size } as const
  return planMap(
    campaign,
    { ...map, width, height, scale: FEET_PER_SQUARE / size, image: asset, grid },
    image,
  )
}

function newMap(campaign: Campaign, fileName: string): GameMap {
  const taken = new Set(campaign.all('maps').map((map) => nameKey(map.name)))
  const words = parse(fileName).name.replace(/[_\s\p{Cc}]+/gu, ' ')
  const stem = words.slice(0, LONGEST_NAME - 10).trim() || 'Map'
  let name = stem
  for (let copy = 2; taken.has(nameKey(name)); copy++) name = `${stem} ${copy}`
  return blankMap(campaign.nextId(), name)
}

function planMap(campaign: Campaign, inFeet: GameMap, image?: Uint8Array): ImportPlan {
  const map = isMetric(campaign) ? withUnit(inFeet, 'm') : inFeet
  if (image) checkNotCutShort(image)
  const size = `${figure(map.width * map.scale)} × ${figure(map.height * map.scale)} ${map.unit}`
  const summary = [
    `New map “${map.name}”, ${size}.`,
    map.scaleIsGuess && 'Its scale is a guess: set it on the map.',
    !image && 'The file holds no picture, so it is a blank grid.',
  ].filter((line) => typeof line === 'string')
  const change = putChange(`Import ${map.name}`, 'maps', accept(mapSchema, map))
  return { change, image, preview: { kind: 'map', label: change.label, summary, map: map.id } }
}
