import type { GameEvent } from '../campaign/event'
import type { Person } from '../campaign/person'
import type { Learnable, ScanRequest } from '../campaign/scan'
import { Refusal } from '../refusal'
import type { HouseRules } from '../rules/house-rules'
import { type Aura, type Reading, readingOf, standing, strongestFirst } from '../world/aura'
import { type Origin, originKey } from '../world/part'
import type { Scene } from '../world/scene'
import { discTouches, type ScanArea } from './area'

export const DETECT_MAGIC = 'Detect Magic'

export function isDetectMagic(event: GameEvent): boolean {
  return event.kind === 'cast' && event.what.toLowerCase() === DETECT_MAGIC.toLowerCase()
}

export interface Candidate {
  key: string
  /** The part that stands for its origin. */
  aura: Aura
  reading: Reading
  /** What other people in the area bear of the same origin. */
  alsoBorne: Aura[]
}

/** What lies in a scan's area, before any die is rolled. */
export interface Survey {
  scanner: Person
  area: ScanArea
  /** Strongest first. */
  candidates: Candidate[]
  /** Of all the candidates together; nothing if there are none. */
  sum: Reading | undefined
  /** Origins in the area of which no part counts, each with the reason. */
  leftOut: (Candidate & { reason: string })[]
}

export type Aim = Pick<ScanRequest, 'who' | 'facing' | 'include'>

export function survey(scene: Scene, { who, facing, include }: Aim): Survey {
  const { rules } = scene
  const body = scene.state.body(who)
  if (!body) throw new Refusal('Choose who casts Detect Magic.', 'who')
  const { person: scanner, spot } = body
  if (!spot)
    throw new Refusal(`${scanner.name} is on no map at that time. Place them first.`, 'who')

  const area = { centre: spot, range: rules.scanRange, facing }
  const counted: Aura[] = []
  const reasons = new Map<Aura, string>()
  for (const aura of scene.auras) {
    if (!aura.spot || !discTouches(area, aura.spot, aura.part.radius)) continue
    const ruling = include[originKey(aura.part.origin)]
    const reason = ruling === false ? 'left out by you' : reasonToLeaveOut(scene, scanner, aura)
    if (reason && ruling !== true) reasons.set(aura, reason)
    else counted.push(aura)
  }

  const borne = new Map<Origin, Aura[]>()
  for (const aura of counted.filter(({ carrier, part }) => carrier && !part.item)) {
    const others = borne.get(aura.part.origin)
    if (others) others.push(aura)
    else borne.set(aura.part.origin, [aura])
  }
  const candidate = (aura: Aura): Candidate => ({
    key: originKey(aura.part.origin),
    aura,
    reading: readingOf([aura], rules),
    alsoBorne: borne.get(aura.part.origin)?.filter(({ carrier }) => carrier !== aura.carrier) ?? [],
  })
  const auras = standing(counted).sort(strongestFirst)
  const origins = new Set(auras.map((aura) => aura.part.origin))
  const leftOut = standing(reasons.keys())
    .filter((aura) => !origins.has(aura.part.origin))
    .sort(strongestFirst)
    .map((aura) => ({ ...candidate(aura), reason: reasons.get(aura) as string }))
  const sum = auras.length > 0 ? readingOf(auras, rules) : undefined
  return { scanner, area, candidates: auras.map(candidate), sum, leftOut }
}

export function reasonToLeaveOut(scene: Scene, scanner: Person, aura: Aura): string | undefined {
  const { rules } = scene
  if (isThisDetectMagic(scene, scanner, aura.part.origin)) return 'the Detect Magic itself'
  if (rules.leaveOutCarried && aura.carrier === scanner) return `carried by ${scanner.name}`
  if (!rules.leaveOutParty || scanner.type !== 'pc') return undefined
  const owner = aura.kind === 'active' ? aura.carrier : scene.state.body(aura.part.leftBy)?.person
  return owner?.type === 'pc' ? 'the party’s own' : undefined
}

/** The scanner's casting that still runs, or that is within the three rounds a scan takes. */
function isThisDetectMagic({ moment, state }: Scene, scanner: Person, origin: Origin): boolean {
  const { event, at } = origin
  if (event.kind !== 'cast' || event.who !== scanner.id || !isDetectMagic(event)) return false
  const lasts = event.duration === 'permanent' ? Infinity : (event.duration ?? 0)
  return moment - at < Math.max(lasts, 3 * state.stage.seconds.round)
}

export function schoolOf({ event }: Origin): string | undefined {
  return event.kind === 'destroy' ? undefined : event.school
}

export function spellOf({ event }: Origin): string | undefined {
  if (event.kind === 'cast' || event.kind === 'enchantment') return event.what
  if (event.kind !== 'item') return undefined
  return event.spells.flatMap((spell) => spell.name ?? []).join(', ') || undefined
}

/** The result needed for each thing that an aura can give up. */
export function secretsOf(
  { aura, reading }: Pick<Candidate, 'aura' | 'reading'>,
  rules: HouseRules,
): Map<Learnable, number> {
  const { origin } = aura.part
  const secrets = new Map<Learnable, number>([['age', reading.dc + rules.schoolMargin]])
  if (schoolOf(origin)) secrets.set('school', reading.dc + rules.schoolMargin)
  if (spellOf(origin)) secrets.set('spell', reading.dc + rules.spellMargin)
  return secrets
}
