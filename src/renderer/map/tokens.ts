import type { Id } from '@shared/campaign/fields'
import { clamp } from '@shared/numbers'
import type { Point } from '@shared/maps/grid'
import type { Spot } from '@shared/world/atlas'
import type { Aura } from '@shared/world/aura'
import type { Presence, Scene } from '@shared/world/scene'
import { type Lens, pixelsBetween } from './lens'

/** A person or a loose item, laid out in the page's pixels. */
export interface Token extends Point {
  radius: number
  spot: Spot
  /** Where it really is, which differs from where it is drawn if it shares a spot. */
  pin: Point
  name: string
  /** Nothing for a loose item. */
  presence: Presence | undefined
  /** For an item, its own active magic comes first. */
  auras: Aura[]
}

export type Figure = Pick<Token, 'spot' | 'name' | 'presence' | 'auras'>

const TOKEN_FEET = 2.4
const RADII = { least: 12, most: 26 }
const ITEM_SIZE = 0.75
/** Room between tokens that are fanned out, for their rings. */
const FAN_GAP = 9

/** Everyone and everything that has a token, wherever they are. */
export function figuresOf(scene: Scene): Figure[] {
  const borne = new Map<unknown, Aura[]>()
  for (const aura of scene.auras) {
    const { item, origin, anchor } = aura.part
    const isItem = aura.kind === 'active' && origin.event.kind === 'item'
    const bearer = aura.carrier ? anchor : isItem ? origin : item
    if (!bearer) continue
    const auras = borne.get(bearer) ?? []
    borne.set(bearer, auras)
    if (bearer === origin) auras.unshift(aura)
    else auras.push(aura)
  }
  const people = scene.people.flatMap((presence) => {
    const { spot, person } = presence
    return spot ? { spot, name: person.name, presence, auras: borne.get(person.id) ?? [] } : []
  })
  const items = scene.state.looseItems.map(({ origin, anchor }) => ({
    spot: anchor as Spot,
    name: origin.name,
    presence: undefined,
    auras: borne.get(origin) ?? [],
  }))
  return [...people, ...items]
}

/** Tokens that would hide each other fan out around their spot, so that each can be picked. */
export function layOutTokens(
  figures: readonly Figure[],
  lens: Lens,
  dragged: ReadonlyMap<Id, Spot>,
): Token[] {
  const size = clamp(TOKEN_FEET * lens.pixelsPerFoot, RADII.least, RADII.most)
  const tokens: Token[] = []
  const huddles: Token[][] = []
  for (const figure of figures) {
    const heldAt = figure.presence && dragged.get(figure.presence.person.id)
    const pin = lens.pixelOf(heldAt ?? figure.spot)
    if (!lens.shows(pin, size * 4)) continue
    const token = { ...figure, ...pin, pin, radius: figure.presence ? size : size * ITEM_SIZE }
    tokens.push(token)
    if (heldAt) continue
    const huddle = huddles.find(([first]) => pixelsBetween(first as Token, pin) < size * 1.2)
    if (huddle) huddle.push(token)
    else huddles.push([token])
  }
  for (const huddle of huddles) if (huddle.length > 1) fanOut(huddle, size * 2 + FAN_GAP)
  return tokens
}

/** In rings about the first one's spot, each as wide as it needs to be. */
function fanOut(huddle: Token[], spacing: number): void {
  const centre = (huddle[0] as Token).pin
  for (let ring = 1, placed = 0; placed < huddle.length; ring++) {
    const members = huddle.slice(placed, (placed += ring * 6))
    const reach = ring > 1 ? ring * spacing : spacing / 2 / Math.sin(Math.PI / members.length)
    members.forEach((token, index) => {
      const angle = (index / members.length) * 2 * Math.PI
      token.x = centre.x - Math.sin(angle) * reach
      token.y = centre.y - Math.cos(angle) * reach
    })
  }
}

export function tokenAt(tokens: readonly Token[], pixel: Point): Token | undefined {
  const gap = (token: Token): number => pixelsBetween(token, pixel) - token.radius
  return tokens.filter((token) => gap(token) <= 2).sort((a, b) => gap(a) - gap(b))[0]
}
