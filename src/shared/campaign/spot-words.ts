import { bearing, compassPoint } from '../detection/area'
import type { Campaign } from './campaign'
import { derived } from './derived'
import type { GameEvent } from './event'
import type { Id, Place } from './fields'

type Landmark = Place & { words: string }

/** These two are shares of a map's size. */
const NEAR = 0.08
const MIDDLE = 1 / 6
/** On one map, so that naming a spot costs the same in any campaign. */
const MOST_LANDMARKS = 50
/** A longer note tells what happened there, and is no name for the place. */
const PLACE_NAME = /^\S+(?: \S+){0,2}$/

const shapesLandmarks = (event: GameEvent): boolean =>
  event.kind === 'move' || (event.kind === 'note' && !!event.place)

/** By map: its inner maps, the objects that never move, and its placed notes. */
const landmarksOf = derived(['maps', 'people', shapesLandmarks], (campaign) => {
  const objects = new Map(
    campaign.all('people').flatMap((one) => (one.type === 'object' ? [[one.id, one]] : [])),
  )
  const notes = []
  for (const event of campaign.orderedEvents) {
    if (event.kind === 'move') objects.delete(event.who)
    else if (event.kind === 'note' && event.place && PLACE_NAME.test(event.what)) notes.push(event)
  }
  const byMap = new Map<Id, Landmark[]>()
  const add = (name: string, place?: Place): void => {
    if (!place) return
    const known = byMap.get(place.map) ?? []
    if (known.length < MOST_LANDMARKS)
      byMap.set(place.map, [...known, { ...place, words: `${name} in` }])
  }
  for (const { name, parent } of campaign.all('maps')) add(name, parent)
  for (const { name, start } of objects.values()) add(name, start)
  for (const { what, place } of notes) add(`“${what}”`, place)
  return byMap
})

/** What comes before the map's name, such as "Old well in" or "the north-west of". */
export function partOfMap(campaign: Campaign, { map: id, x, y }: Place): string {
  const map = campaign.get('maps', id)
  if (!map) return 'a spot in'
  let nearest: Landmark | undefined
  let least = (NEAR * Math.max(map.width, map.height)) ** 2
  for (const landmark of landmarksOf(campaign).get(id) ?? []) {
    const squared = (landmark.x - x) ** 2 + (landmark.y - y) ** 2
    if (squared >= least) continue
    nearest = landmark
    least = squared
  }
  if (nearest) return nearest.words
  const east = x / map.width - 0.5
  const south = y / map.height - 0.5
  const isMiddle = Math.max(Math.abs(east), Math.abs(south)) < MIDDLE
  return `the ${isMiddle ? 'middle' : compassPoint(bearing(east, south))} of`
}

export function describeSpot(campaign: Campaign, place: Place): string {
  return `${partOfMap(campaign, place)} ${campaign.get('maps', place.map)?.name ?? 'a deleted map'}`
}

/** Every word that `partOfMap` can give, so that a search need not name each spot. */
export function allSpotWords(campaign: Campaign): string {
  const named = [...landmarksOf(campaign).values()].flat().map(({ words }) => words)
  return `a spot in the middle north south east west of ${named.join(' ')}`
}
