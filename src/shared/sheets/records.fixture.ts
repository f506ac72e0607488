import fc from 'fast-check'
import { QUARTERS } from '../calendar/moons'
import { Campaign } from '../campaign/campaign'
import { type EventFields, eventSchema } from '../campaign/event'
import { blankMap, type GameMap } from '../campaign/map'
import { PERSON_TYPES, personSchema, REACTIONS } from '../campaign/person'
import { nameKey } from '../words'

export const MAPS: GameMap[] = [
  { ...blankMap(1, 'Manor: cellar'), scale: 5 / 70 },
  { ...blankMap(2, '=Vale'), unit: 'km', scale: 0.3 },
]
const FIRST_PERSON = 10
const FIRST_EVENT = 20
const DELETED = 9

const text = fc.string({ unit: fc.constantFrom(...'ab1é=+-@\'",;: \t\n'), minLength: 1 })
const name = text.map((typed) => typed.trim() || 'Odo')
const whole = (min: number, max: number) => fc.integer({ min, max })
const fraction = (min: number, max: number) => whole(min * 1000, max * 1000).map((n) => n / 1000)
const moment = whole(-1e6, 1e8)
const who = fc.constantFrom(FIRST_PERSON, FIRST_PERSON + 1, DELETED)
const place = fc.record({
  map: fc.constantFrom(1, 2, DELETED),
  x: fraction(-9, 9e3),
  y: whole(0, 99),
})
const reaction = fc.constantFrom(...REACTIONS)
const some = <T>(item: fc.Arbitrary<T>) => fc.array(item, { minLength: 1, maxLength: 3 })
const partly = (fields: Record<string, fc.Arbitrary<unknown>>, ...requiredKeys: string[]) =>
  fc.record(fields, { requiredKeys })

const day = { kind: fc.constant('date'), day: whole(1, 28), month: whole(0, 11) }
const nth = {
  kind: fc.constant('nth-weekday'),
  nth: fc.constantFrom(1, 4, 'last'),
  weekday: whole(0, 6),
}
const rule = fc.oneof(
  fc.record({ kind: fc.constant('interval'), seconds: whole(6, 1e7) }),
  fc.record({ kind: fc.constant('weekdays'), weekdays: fc.subarray([0, 3, 6], { minLength: 1 }) }),
  partly(day, 'kind', 'day'),
  partly({ ...nth, month: whole(0, 11) }, 'kind', 'nth', 'weekday'),
  fc.record({
    kind: fc.constant('moon'),
    moon: fc.constant(0),
    phase: fc.constantFrom(...QUARTERS),
  }),
)
const levels = { spellLevel: whole(0, 9), casterLevel: whole(1, 20) }
const condition = fc.constantFrom(...REACTIONS, 'none')

const FIELDS: Record<Exclude<keyof EventFields, 'id' | 'kind'>, fc.Arbitrary<unknown>> = {
  ...levels,
  at: moment,
  who,
  what: fc.oneof(name, fc.constant('Fireball')),
  place,
  school: name,
  radius: fraction(1, 500),
  area: fraction(0, 500),
  effect: whole(0, 50),
  duration: fc.oneof(whole(1, 1e7), fc.constant('permanent')),
  target: who,
  spells: some(partly({ ...levels, name }, 'spellLevel', 'casterLevel')),
  amount: fraction(1, 2000),
  part: fc.constantFrom('cloud', 'clinging', 'trail'),
  reaction,
  via: some(place),
  takes: whole(1, 1e6),
  rulings: some(
    partly({ who, roll: whole(1, 20), feels: fc.boolean(), condition, hp: whole(1, 40) }, 'who'),
  ),
  of: whole(FIRST_EVENT - 1, FIRST_EVENT + 5),
  repeat: partly({ rule, until: whole(1e8, 1e9), skip: some(moment) }, 'rule'),
  note: text,
}

const event = fc.oneof(
  ...eventSchema.options.map((schema) => {
    const fields = Object.entries(FIELDS).filter(([field]) => field in schema.shape)
    const required = Object.entries(schema.shape).filter(([, field]) => !field.isOptional())
    const fixed = { id: fc.constant(1), kind: fc.constant(schema.shape.kind.value) }
    return partly({ ...Object.fromEntries(fields), ...fixed }, ...required.map(([field]) => field))
      .filter((draft) => schema.safeParse(draft).success)
      .map((draft) => eventSchema.parse(draft))
  }),
)

const always = {
  name,
  type: fc.constantFrom(...PERSON_TYPES),
  mp: whole(-3, 9),
  magician: fc.boolean(),
  spellcraft: whole(-3, 30),
  inured: fc.boolean(),
}
const sometimes = { alias: name, casterLevel: whole(1, 20), senseMagic: whole(-3, 9), reaction }
const person = partly(
  { ...always, ...sometimes, headCount: whole(1, 9999), start: place, note: text },
  ...Object.keys(always),
).map((draft) => personSchema.parse({ ...draft, id: 1 }))

export const anyCampaign = fc
  .tuple(
    fc.uniqueArray(person, { minLength: 2, maxLength: 2, selector: ({ name }) => nameKey(name) }),
    fc.array(event, { minLength: 1 }),
  )
  .map(([people, events]) => {
    const from = <T>(first: number, rows: T[]) => rows.map((row, i) => ({ ...row, id: first + i }))
    const put = {
      maps: MAPS,
      people: from(FIRST_PERSON, people),
      events: from(FIRST_EVENT, events),
    }
    return new Campaign({ put })
  })
