import { Campaign } from '@shared/campaign/campaign'
import type { GameEvent } from '@shared/campaign/event'
import { blankMap } from '@shared/campaign/map'
import { newPerson, type Person } from '@shared/campaign/person'
import { resolveScan } from '@shared/detection/resolve'
import { fixedRoll } from '@shared/rules/dice'
import { allSpells, castDefaults } from '@shared/spells/spell-book'
import { worldOf } from '@shared/world/world'

export const MAP = { id: 1, width: 3000, height: 1700 }
const CASTERS = 12
const PEOPLE = 40
const PLAYERS = 5
const ITEMS = 10
const RITES = 5
const EVENTS_PER_SCAN = 200
/** Between events, on average: 100,000 of them fill about two years. */
const GAP = 600
const DAY = 86_400

/**
 * A campaign of people who move, cast, trade items and scan, with daily rites, whose now is at its
 * last event.
 */
export function generatedCampaign(count: number, seed: number): Campaign {
  let draws = 0
  const below = (limit: number): number => fixedRoll(limit, seed, draws++) - 1
  const oneOf = <Item>(items: readonly Item[], first = items.length): Item =>
    items[below(first)] as Item
  const place = () => ({ map: MAP.id, x: below(MAP.width), y: below(MAP.height) })
  const campaign = new Campaign({
    put: { maps: [blankMap(MAP.id, 'Harbour', MAP.width, MAP.height)] },
  })

  const people = Array.from({ length: PEOPLE }, (_, index): Person => {
    const skills = { magician: true, mp: 5, spellcraft: 8 + below(12), casterLevel: 3 + below(12) }
    const type = index < PLAYERS ? 'pc' : 'npc'
    const name = index < CASTERS ? `Mage ${index + 1}` : `Townsman ${index + 1}`
    return newPerson(campaign.nextId(), name, {
      type,
      start: place(),
      ...(index < CASTERS && skills),
    })
  })
  const anyone = () => oneOf(people).id
  const spells = allSpells(campaign)
  const cast = () => {
    const { id: who, casterLevel = 1 } = oneOf(people, CASTERS)
    const spell = oneOf(spells)
    const { duration, ...magic } = castDefaults(spell, casterLevel, campaign.calendar)
    const lasting = typeof duration === 'number' &&
      duration <= DAY && { duration, target: anyone() }
    return { kind: 'cast', who, what: spell.name, casterLevel, ...magic, ...lasting }
  }

  const events: GameEvent[] = []
  let at = 0
  const add = (event: object) => events.push({ id: campaign.nextId(), at, ...event } as GameEvent)
  const itemNames = Array.from({ length: ITEMS }, (_, index) => `Wand ${index + 1}`)
  const newItem = (what: string) =>
    add({
      kind: 'item',
      who: anyone(),
      what,
      spells: [{ spellLevel: 1 + below(4), casterLevel: 7 }],
    })
  itemNames.forEach(newItem)
  for (let rite = 0; rite < RITES; rite++) {
    add({ ...cast(), at: below(DAY), repeat: { rule: { kind: 'interval', seconds: DAY } } })
  }

  while (events.length < count) {
    at += below(2 * GAP)
    const chance = below(100)
    const what = oneOf(itemNames)
    if (chance < 45) add(cast())
    else if (chance < 48) {
      const spell = cast()
      add(spell)
      add({ kind: 'absorb', who: spell.who, what: spell.what, amount: 0.5 })
    } else if (chance < 83) add({ kind: 'move', who: anyone(), place: place() })
    else if (chance < 91)
      add({ kind: 'move', who: anyone(), via: [place()], place: place(), takes: 900 })
    else if (chance < 95) add({ kind: 'give', who: anyone(), what })
    else if (chance < 96) {
      add({ kind: 'destroy', what })
      newItem(what)
    } else
      add({ kind: 'note', what: `Rumour ${events.length}`, note: 'Heard on the quay at dusk.' })
  }

  const settings = { ...campaign.settings, name: `${count} events`, seed }
  campaign.apply({ set: { clock: { now: at }, settings }, put: { people, events } })
  const scans = events
    .filter((_, index) => index % EVENTS_PER_SCAN === 0)
    .map(({ at: moment }) => {
      const who = oneOf(people, PLAYERS).id
      const request = { at: moment, who, rounds: 3, die: 1 + below(20), modifier: 0, include: {} }
      return { ...resolveScan(worldOf(campaign), request), id: campaign.nextId() }
    })
  campaign.apply({ put: { scans } })
  return campaign
}
