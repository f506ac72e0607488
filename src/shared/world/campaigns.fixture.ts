import fc from 'fast-check'
import { Campaign } from '../campaign/campaign'
import { blankMap } from '../campaign/map'
import { newPerson } from '../campaign/person'
import { defaultRules } from '../rules/house-rules'
import { worldOf } from './world'

export const MINUTE = 60
export const HOUR = 3600
export const DAY = 86_400
export const MAP = 1

export const at = (x, y = 0, map = MAP) => ({ map, x, y })
export const mage = (id, name, start, details = {}) =>
  newPerson(id, name, { magician: true, mp: 6, spellcraft: 10, casterLevel: 9, start, ...details })
export const commoner = (id, name, start, details = {}) =>
  newPerson(id, name, { reaction: 'Fear', start, ...details })
export const cone = (fields = {}) => ({
  ...{ kind: 'cast', at: 0, who: 10, what: 'Cone of Cold', school: 'Evocation' },
  ...{ spellLevel: 5, casterLevel: 9, ...fields },
})
export const wand = (fields = {}) => ({
  ...{ kind: 'item', at: 0, what: 'Wand', spells: [{ spellLevel: 3, casterLevel: 5 }] },
  ...fields,
})

/** Events are numbered from 100, in the order given. */
export function worldWith({ people = [], events = [], maps = [], rules = {}, settings = {} }) {
  const campaign = new Campaign({
    set: {
      rules: { ...defaultRules, ...rules },
      settings: { name: 'Test', seed: 7, planeNeighbours: [], ...settings },
    },
    put: {
      maps: [blankMap(MAP, 'Field'), ...maps],
      people,
      events: events.map((event, index) => ({ id: 100 + index, ...event })),
    },
  })
  return worldOf(campaign)
}

export const TROUPE = [
  mage(10, 'Exarch', at(0), { type: 'pc' }),
  mage(11, 'Vasha', at(20)),
  commoner(12, 'Odo', at(30, 10), { reaction: undefined }),
  commoner(13, 'Mob', at(60), { type: 'crowd', headCount: 9, reaction: undefined }),
]

const who = fc.integer({ min: 10, max: 13 })
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined })
const place = fc.tuple(fc.nat(8), fc.nat(2)).map(([x, y]) => at(x * 10, y * 10))
const what = fc.constantFrom('Frost', 'Ward', 'Wand')
const amount = fc.integer({ min: 1, max: 40 })
const kind = (name, fields) => fc.record({ kind: fc.constant(name), ...fields })
const levels = { spellLevel: fc.nat(6), casterLevel: fc.integer({ min: 1, max: 12 }) }
const seconds = fc.integer({ min: 1, max: 90 }).map((minutes) => minutes * MINUTE)

/** Any event without an id, drawn from few names and times so that events meet. */
export const anyEvent = fc
  .tuple(
    fc.oneof(
      {
        weight: 3,
        arbitrary: kind('cast', {
          who,
          what,
          ...levels,
          duration: maybe(seconds),
          target: maybe(who),
        }),
      },
      {
        weight: 3,
        arbitrary: kind('move', {
          who,
          place,
          via: fc.array(place, { maxLength: 2 }),
          takes: maybe(seconds),
        }),
      },
      kind('item', { who: maybe(who), place, what, spells: fc.tuple(fc.record(levels)) }),
      kind('creature', { who, amount }),
      kind('give', { who: maybe(who), place, what }),
      kind('end', { what }),
      kind('destroy', { what }),
      { weight: 2, arbitrary: kind('absorb', { who, what, amount }) },
      kind('spend', { who, amount }),
      kind('magical travel', { who }),
      kind('buy down', { who, amount }),
      kind('death', { who }),
      kind('revival', { who }),
    ),
    fc.nat(36).map((step) => step * 10 * MINUTE),
    fc.option(seconds, { nil: undefined, freq: 2 }),
    fc.nat(3),
  )
  .map(([event, time, every, chance]) => ({
    ...event,
    at: time,
    ...(every &&
      chance === 0 && { repeat: { rule: { kind: 'interval', seconds: every }, until: 8 * HOUR } }),
  }))

export const anyMoment = fc.nat(60).map((step) => step * 10 * MINUTE)
