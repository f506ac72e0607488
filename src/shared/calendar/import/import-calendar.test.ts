import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Campaign } from '../../campaign/campaign'
import { refusalOf } from '../calendars.fixture'
import { changeCalendar, withDateAt } from '../change'
import { formatMoment } from '../time-text'
import {
  calendariumExport,
  donjonExport,
  fantasyExport,
  imported,
  simpleExport,
} from './exports.fixture'
import { importCalendar, isCalendarFile } from './import-calendar'

const events = [
  {
    name: 'Fair',
    description: '<p>Salt &amp; <b>iron</b></p><script>x()</script><ul><li>Eels</li></ul>',
    data: { date: [5, 2, 7] },
  },
  { name: 'Rent', data: { conditions: [['Day', '0', ['2']], ['&&'], ['Year', '3', ['6']]] } },
]
const fantasy = fantasyExport({}, {}, events)

describe('importing a calendar', () => {
  it('is named for what it will do', () => {
    const campaign = new Campaign()
    const { change } = importCalendar(campaign, fantasy)
    expect(change.label).toBe('Replace the calendar and add 2 notes')
    campaign.apply(change.patch)
    expect(importCalendar(campaign, fantasy).change.label).toBe('Replace the calendar')
  })

  it('can leave its notes out, and keeps those that the campaign has on their dates', () => {
    const campaign = new Campaign()
    const bare = importCalendar(campaign, fantasy, true)
    expect(bare.change).toMatchObject({
      label: 'Replace the calendar',
      patch: { put: { events: [] } },
    })
    expect(bare.summary).toContain('Left out: 2 notes.')
    campaign.apply(importCalendar(campaign, fantasy).change.patch)
    campaign.apply({
      set: { clock: { ...campaign.clock, now: 5 * campaign.calendar.seconds.day } },
    })
    const { change } = importCalendar(campaign, fantasy, true)
    expect(change.patch.put?.events).toHaveLength(2)
    expect(change).toEqual(importCalendar(campaign, fantasy).change)
  })

  it('tells calendars from other files', () => {
    const calendars = [
      fantasy,
      simpleExport(),
      calendariumExport(),
      { calendars: [calendariumExport()] },
      donjonExport(),
    ]
    expect(calendars.map(isCalendarFile)).toEqual([true, true, true, true, true])
    expect([null, 3, [], {}, { calendars: [] }, { resolution: {} }].some(isCalendarFile)).toBe(
      false,
    )
  })

  it('gives a campaign with no events the file’s date and time, and its notes as text', () => {
    const { campaign, calendar, notes } = imported(fantasy)
    expect(formatMoment(campaign.now, calendar)).toBe('3 B 5 09:30')
    expect(notes).toEqual([
      'Fair | 7 B 5 00:00 | Salt & iron\n\n- Eels',
      'Rent | 2 A 5 00:00 | Day 2 of each month until 10 C 6 23:59:59',
    ])
  })

  it('keeps now and every event of a campaign under way', () => {
    const campaign = new Campaign({
      put: { events: [{ id: 1, kind: 'note', what: 'Omen', at: 3600 }] },
    })
    campaign.apply({ set: { clock: { ...campaign.clock, now: 3 * 86_400 + 60 } } })
    const { calendar, notes } = imported(fantasy, campaign)
    expect(formatMoment(campaign.now, calendar)).toBe('3 B 5 00:01')
    expect(notes[0]).toBe('Omen | F 5 01:00')
  })

  it('neither doubles nor displaces notes on a later import', () => {
    const { campaign, notes } = imported(fantasy)
    campaign.apply({ set: { clock: { ...campaign.clock, now: 50 * 86_400 } } })
    expect(imported(fantasy, campaign).notes).toEqual(notes)
    const moved = withDateAt(campaign.calendar.definition, 0, { year: 9, month: 0, day: 1 })
    campaign.apply(changeCalendar(campaign, moved).patch)
    expect(imported(fantasy, campaign).notes[0]).toBe(notes[0])
    expect(campaign.all('events')).toHaveLength(2)
  })

  it('keeps 5 days between 12 months of 30', () => {
    const timespans = Array.from({ length: 17 }, (_, index) =>
      index % 3 === 2 ? { type: 'intercalary', length: '1' } : { type: 'month', length: '30' },
    )
    const { calendar } = imported(fantasyExport({ timespans }))
    expect(calendar.daysInYear(5)).toBe(365)
    expect(calendar.monthsOf(5).flatMap((month) => (month.festival ? month.index : []))).toEqual([
      2, 5, 8, 11, 14,
    ])
  })

  it.each([
    [fantasyExport({ leap_days: [{ timespan: 0, interval: '0' }] }), /“A”.*leap interval/],
    [fantasyExport({ timespans: [{ name: 'A', length: -1 }] }), /“A”.*month’s length/],
    [fantasyExport({ global_week: [] }), /at least one weekday/],
    [
      calendariumExport({ leapDays: [{ timespan: 0, interval: [{ interval: 0 }] }] }),
      /leap interval/,
    ],
    [simpleExport({ months: [{ name: 'A', numberOfDays: -1 }] }), /month’s length/],
    [simpleExport({ leapYear: { rule: 'custom', customMod: 1e15 } }), /leap interval/],
    [{ exportVersion: 2, calendars: [] }, /holds no calendar/],
    [donjonExport({ week_len: 0 }), /at least one weekday/],
    [donjonExport({ n_months: 1e9 }), /over 400 months/],
    [fantasyExport({}, {}, Array(20_001).fill({})), /over 20,000 events/],
    [{}, /not a calendar/],
  ])('refuses an impossible file: %#', (file, message) => {
    expect(refusalOf(() => imported(file))?.message).toMatch(message)
  })

  it('gives a sound change or a refusal, whatever is damaged', () => {
    const leap = { timespan: 0, interval: '8,!4,2', offset: 1, intercalary: true, day: 2 }
    const start = { year: 2, month: 0, timespan: 0, day: 2 }
    const eras = [{ name: 'E', date: start, endsYear: true, settings: { restart: true } }]
    const moons = [
      {
        cycle: 9,
        cycleLength: 9,
        firstNewMoon: { ...start, yearReset: 'leap-year' },
        phases: [{ length: 2 }],
      },
    ]
    const noteData = { startDate: start, endDate: start, repeats: 1 }
    const files = [
      fantasyExport({ leap_days: [leap] }, { eras, moons, clock: { hours: 20, minutes: 50 } }, [
        ...events,
        { data: { conditions: [['Epoch', '6', [9, 2]], ['||'], ['Moons', '0', [0, 12]]] } },
      ]),
      calendariumExport({ eras, moons, leapDays: [{ ...leap, interval: [{ interval: 4 }] }] }, [
        { date: { year: [1, 9], month: [0, 2], day: 1 } },
        { date: start, end: start },
      ]),
      simpleExport({ moons, leapYear: { rule: 'custom', customMod: 4, startingYear: 1 } }, [
        { flags: { 'simple-calendar': { noteData } } },
      ]),
      donjonExport({ notes: { '5-1-1': 'Fair' } }),
    ]
    const junk = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom(0, -1, 0.5, 1e7, 1e15, 1e300, '', 'x'),
    )
    const slotsOf = (value: unknown): [Record<string, unknown>, string][] =>
      Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, inner]) => [
        [value as Record<string, unknown>, key],
        ...slotsOf(inner),
      ])
    const damages = fc.array(fc.tuple(fc.noBias(fc.nat()), junk), { minLength: 1, maxLength: 2 })
    fc.assert(
      fc.property(fc.constantFrom(...files), damages, (original, changes) => {
        const file = JSON.parse(JSON.stringify(original))
        const slots = slotsOf(file)
        for (const [position, value] of changes) {
          const [owner = {}, key = ''] = slots[position % slots.length] ?? []
          owner[key] = value
        }
        refusalOf(() => expect(imported(file).summary).toMatch(/Now is/))
      }),
      { numRuns: 1500 },
    )
  })
})
