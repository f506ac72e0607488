import type { Id, Moment } from '../campaign/fields'
import type { Person } from '../campaign/person'
import {
  LEARNABLE,
  type Learnable,
  type PerceivedAura,
  type Perception,
  type Scan,
  type ScanRequest,
  type SummedAura,
} from '../campaign/scan'
import { settle } from '../numbers'
import { Refusal } from '../refusal'
import { ageBracket, twinkleBracket } from '../rules/brackets'
import { spellcraftSucceeds } from '../rules/check'
import { BANDS } from '../rules/house-rules'
import { placeOf, type Spot } from '../world/atlas'
import { outranks } from '../world/aura'
import type { Scene } from '../world/scene'
import type { World } from '../world/world'
import { narrate } from './narration'
import { type Candidate, schoolOf, secretsOf, spellOf, survey, type Survey } from './survey'

interface Finding extends Candidate {
  madeOut: boolean
  learned: Learnable[]
}

export type ResolvedScan = Omit<Scan, 'id'>

/**
 * A recorded scan has an id, and so a place within its second. Whatever is logged after it, before
 * time moves on, is then no edit to its past.
 */
export function sceneOfScan(world: World, { at, id }: { at: Moment; id?: Id }): Scene {
  return id === undefined ? world.at(at) : world.upTo({ at, id })
}

export function resolveScan(world: World, request: ScanRequest & { id?: Id }): ResolvedScan {
  const { at, who, facing, rounds, die, modifier, include } = request
  const scene = sceneOfScan(world, request)
  const seen = survey(scene, request)
  const { name, spellcraft } = seen.scanner
  if (scene.state.body(who)?.death) {
    throw new Refusal(`${name} is dead at that time. Choose someone else.`, 'who')
  }
  const meets = (dc: number): boolean => spellcraftSucceeds(die, spellcraft + modifier, dc)

  const findings = seen.candidates.map((candidate): Finding => {
    const madeOut = rounds >= 2 && meets(candidate.reading.dc)
    const secrets = madeOut && rounds === 3 ? [...secretsOf(candidate, scene.rules)] : []
    const learned = secrets.filter(([, dc]) => meets(dc)).map(([secret]) => secret)
    return { ...candidate, madeOut, learned }
  })
  const present = !!seen.sum && meets(seen.sum.dc)
  const madeOut = findings.filter((finding) => finding.madeOut)

  return {
    ...{ at, who, facing, rounds, die, modifier, include },
    scanner: knownAs(seen.scanner),
    place: placeOf(seen.area.centre),
    range: seen.area.range,
    sums: {
      spellcraft,
      result: die + spellcraft + modifier,
      twinkles: settle(seen.sum?.twinkles ?? 0),
      dc: seen.sum?.dc ?? null,
      auras: findings.map(({ key, aura, reading, madeOut, learned }) => ({
        origin: key,
        name: aura.part.origin.name,
        ...reading,
        twinkles: settle(reading.twinkles),
        madeOut,
        learned,
      })),
    },
    perception: present ? perceive(scene, seen, madeOut, rounds) : { present, auras: [] },
  }
}

/** Why a record no longer follows from its past, or nothing if it still does. */
export function outdatedPart(world: World, scan: Scan): 'scanner' | 'words' | 'sums' | undefined {
  if (!isOutdated(world, scan)) return undefined
  if (!canScan(world, scan)) return 'scanner'
  const unit = world.campaign.get('maps', scan.place.map)?.unit ?? 'ft'
  const words = ({ perception }: ResolvedScan): string => narrate(perception, unit).join()
  return words(resolveScan(world, scan)) === words(scan) ? 'sums' : 'words'
}

function canScan(world: World, scan: Scan): boolean {
  const scanner = sceneOfScan(world, scan).state.body(scan.who)
  return !!scanner?.spot && !scanner.death
}

/** Whether the past has been edited so that the same die would now make another record. */
export function isOutdated(world: World, scan: Scan): boolean {
  if (!canScan(world, scan)) return true
  // A record from format 1 lacks this field, which is no sign of an edit.
  const unrecorded = scan.perception.auras.some(({ alsoOn }) => alsoOn) ? undefined : 'alsoOn'
  const gist = ({ place, sums, perception }: ResolvedScan): string =>
    JSON.stringify([place, sums, perception], (key, value: unknown) =>
      key === unrecorded ? undefined : sortedKeys(value),
    )
  return gist(resolveScan(world, scan)) !== gist(scan)
}

/**
 * The GM's sums for each aura that is read aloud, in the same order. The record does not link its
 * halves, so the order is worked out again, and then held to the record in case the past has changed.
 */
export function sumsAsTold(world: World, scan: Scan): SummedAura[] {
  const scene = sceneOfScan(world, scan)
  const seen = scene.state.body(scan.who)?.spot && survey(scene, scan)
  const candidates = new Map(seen?.candidates.map((candidate) => [candidate.key, candidate]))
  const madeOut = scan.sums.auras.filter((sum) => sum.madeOut)
  const stillThere = madeOut
    .flatMap((sum) => {
      const found = candidates.get(sum.origin)
      return seen && found ? { sum, aura: perceiveAura(scene, seen, { ...sum, ...found }) } : []
    })
    .sort((a, b) => byWhatWasLearned(a.aura, b.aura))
  const untold = [...new Set([...stillThere.map(({ sum }) => sum), ...madeOut])]
  return scan.perception.auras.flatMap((aura) =>
    untold.splice(
      untold.findIndex((sum) => couldTell(sum, aura)),
      1,
    ),
  )
}

function couldTell({ band, live, twinkles, learned }: SummedAura, aura: PerceivedAura): boolean {
  return (
    band === aura.band &&
    live === aura.live &&
    (!aura.twinkles || aura.twinkles === twinkleBracket(twinkles)) &&
    LEARNABLE.every((secret) => learned.includes(secret) === !!aura[secret])
  )
}

function sortedKeys(value: unknown): unknown {
  if (!value || typeof value !== 'object' || Array.isArray(value)) return value
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
}

export function knownAs(person: Person): string {
  return person.alias ?? person.name
}

function perceive(scene: Scene, seen: Survey, madeOut: Finding[], rounds: number): Perception {
  const strongest = madeOut[0]?.reading ?? seen.sum
  if (rounds < 2 || !strongest) return { present: true, auras: [] }
  const live = madeOut.filter(({ reading }) => reading.live).length
  const tally = { live, residue: madeOut.length - live, band: strongest.band }
  const auras = rounds < 3 ? [] : madeOut.map((found) => perceiveAura(scene, seen, found))
  return { present: true, tally, auras: auras.sort(byWhatWasLearned) }
}

function perceiveAura(scene: Scene, { area }: Survey, finding: Finding): PerceivedAura {
  const { aura, reading, learned } = finding
  const { origin, item } = aura.part
  const spot = aura.spot as Spot
  const roughly = (twinkles: number): string | undefined =>
    scene.rules.bandOnly ? undefined : twinkleBracket(twinkles)
  const knowsAge = learned.includes('age')
  // An item's name is the GM's, and may say what it does.
  const isOnObject = item ?? (aura.kind === 'active' && origin.event.kind === 'item')
  return {
    live: reading.live,
    band: reading.band,
    east: Math.round(spot.east - area.centre.east) + 0,
    south: Math.round(spot.south - area.centre.south) + 0,
    carrier: aura.carrier ? knownAs(aura.carrier) : isOnObject ? 'an object' : undefined,
    alsoOn: tiedCarriers(finding).map(knownAs).sort(),
    twinkles: roughly(reading.twinkles),
    destroyedItem: origin.event.kind === 'destroy',
    school: learned.includes('school') ? schoolOf(origin) : undefined,
    power: knowsAge ? roughly(origin.strength) : undefined,
    age: knowsAge ? ageBracket(scene.moment - origin.at, scene.state.stage.seconds) : undefined,
    spell: learned.includes('spell') ? spellOf(origin) : undefined,
  }
}

/** To name only one of several who bear it equally would point the players at a suspect by chance. */
function tiedCarriers({ aura, alsoBorne }: Candidate): Person[] {
  const tied = alsoBorne.filter((other) => !outranks(aura, other))
  return [...new Set(tied.map(({ carrier }) => carrier as Person))]
}

/** Whether a scan that made an origin out told of it as being on this person. */
export function tracesTo(world: World, scan: Scan, key: string, who: Id): boolean {
  if (scan.rounds < 3 || !canScan(world, scan)) return false
  const found = survey(sceneOfScan(world, scan), scan).candidates.find((one) => one.key === key)
  return !!found && [found.aura.carrier, ...tiedCarriers(found)].some((one) => one?.id === who)
}

/** Any order by true strength or by entry would tell players something they have not learned. */
function byWhatWasLearned(a: PerceivedAura, b: PerceivedAura): number {
  return (
    BANDS.indexOf(b.band) - BANDS.indexOf(a.band) ||
    Math.hypot(a.east, a.south) - Math.hypot(b.east, b.south) ||
    JSON.stringify(a).localeCompare(JSON.stringify(b), 'en')
  )
}
