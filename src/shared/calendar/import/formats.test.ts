import { describe, expect, it } from 'vitest'
import type { Calendar } from '../calendar'
import { formatDate, parseTime } from '../time-text'
import {
  calendariumExport,
  donjonExport,
  fantasyExport,
  imported,
  simpleExport,
} from './exports.fixture'

const weekdays = (calendar: Calendar, ...dates: string[]) =>
  dates.map((date) => calendar.weekdayAt(parseTime(date, calendar)))
const moons = (calendar: Calendar, ...dates: string[]) =>
  dates.map((date) => calendar.moonsAt(parseTime(date, calendar))[0]?.name)

describe('Fantasy-Calendar', () => {
  const leaping = (leap: object, year: object = {}) =>
    imported(fantasyExport({ leap_days: [{ timespan: 0, ...leap }], ...year })).calendar

  it.each([
    [{ interval: '400,!100,4' }, [4, 400, -1, -5], [100, -4]],
    [{ interval: '400,!100,4', offset: 1 }, [1, 5, 401], [4, 101]],
    [{ interval: '+400,+!100,4', offset: '2' }, [2, 6, 102, 400, 402], [4, 100]],
    [{ interval: '2,5,7', offset: 10, cyclic_interval: true }, [2, 5, 7, 12], [1, 4, 10]],
  ])('leaps by %j', (leap, leapYears, others) => {
    const calendar = leaping(leap)
    expect([...leapYears, ...others].filter((year) => calendar.daysInYear(year) === 32)).toEqual(
      leapYears,
    )
  })

  it('counts a leap month’s appearances for its leap day', () => {
    const timespans = [{ length: 5, interval: 3, offset: 0 }, { length: 10 }, { length: 10 }]
    const calendar = leaping({ interval: '2' }, { timespans })
    expect([2, 3, 6, 9, 12].map((year) => calendar.daysInYear(year))).toEqual([20, 25, 26, 25, 26])
  })

  it('puts a leap day outside the week, or adds a weekday for it', () => {
    const outside = leaping({ interval: '1', intercalary: true, day: 2 })
    expect(weekdays(outside, '2 A 1', '3 A 1', '4 A 1')).toEqual(['W2', undefined, 'W3'])
    const added = leaping(
      { interval: '2', adds_week_day: true, week_day: 'X', day: 1 },
      { overflow: false },
    )
    expect(weekdays(added, '2 A 1', '2 A 2', '3 A 2')).toEqual(['W2', 'X', 'W2'])
  })

  it('counts weekdays and moons from year 0 where there is one', () => {
    const moon = { custom_phase: true, custom_cycle: '0,1,2,2,3', granularity: 4 }
    const data = { settings: { year_zero_exists: true }, moons: [moon] }
    const { calendar } = imported(fantasyExport({ first_day: 3 }, data))
    expect(weekdays(calendar, '1 A 0', '1 A 1')).toEqual(['W3', 'W5'])
    expect(moons(calendar, '1 A 0', '4 A 0', '6 A 0')).toEqual([
      'New moon',
      'Full moon',
      'New moon',
    ])
  })

  it('lets an era cut a year short and restart the count', () => {
    const era = {
      name: 'Ash',
      date: { year: 3, timespan: 0, day: 4 },
      settings: { ends_year: true, restart: true },
    }
    const { calendar } = imported(fantasyExport({}, { eras: [era] }))
    expect(calendar.daysInYear(3)).toBe(4)
    expect(formatDate(parseTime('3-1-4', calendar) + 86_400, calendar)).toBe('1 A 2 Ash')
    expect(weekdays(calendar, '3-1-4', '4-1-1')).toEqual(['W1', 'W2'])
  })

  it('follows simple conditions, and names the events that it cannot', () => {
    const event = (name: string, ...conditions: unknown[]) => ({ name, data: { conditions } })
    let deep: unknown[] = ['Day', '0', ['1']]
    for (let depth = 0; depth < 5000; depth++) deep = ['', [deep]]
    const { notes, summary } = imported(
      fantasyExport({}, { moons: [{ name: 'Pale', cycle: 31, shift: 0.5, granularity: 8 }] }, [
        event('Market', ['Weekday', '0', ['W3']]),
        event(
          'Moot',
          ['Weekday', '2', ['2']],
          ['&&'],
          ['Weekday', '8', ['2']],
          ['&&'],
          ['Month', '0', ['0']],
        ),
        event(
          'Tithe',
          ['Day', '0', ['9']],
          ['&&'],
          ['', [['Month', '0', ['0']], ['||'], ['Month', '0', ['3']]]],
        ),
        event('Howl', ['Moons', '0', ['0', '4']]),
        event('Duel', ['Date', '0', [4, 0, 2]]),
        event('Thaw', ['Season', '15', ['1']]),
        event('Never', ['!', [['Day', '0', ['1']]]]),
        event('Deep', deep),
        event('Lost', ['Date', '0', [4, 0, 22]]),
      ]),
    )
    expect(notes).toEqual([
      'Market | 2 A 5 00:00 | Every W3',
      'Moot | 8 A 5 00:00 | The second W2 of A',
      'Tithe | 9 A 5 00:00 | Every 9 A',
      'Tithe | 9 C 5 00:00 | Every 9 C',
      'Howl | 6 B 5 00:00 | Every full moon of Pale',
      'Duel | 2 A 4 00:00',
    ])
    expect(summary).toMatch(/Left out: 3 events recurring.*“Thaw”, “Never” and “Deep”/)
    expect(summary).toMatch(/Left out: 1 event on a date.*“Lost”/)
  })
})

describe('Simple Calendar', () => {
  it('takes every month’s length from the leap year’s column', () => {
    const months = [
      [10, 10],
      [10, 8],
      [0, 2],
      [3, 0],
      [0, 0],
    ].map(([numberOfDays, numberOfLeapYearDays]) => ({ numberOfDays, numberOfLeapYearDays }))
    const leapYear = { rule: 'custom', customMod: 4, startingYear: 1 }
    const { calendar } = imported(simpleExport({ months, leapYear }))
    const lengths = (year: number) => calendar.monthsOf(year).map(({ days }) => days)
    expect([lengths(4), lengths(5)]).toEqual([
      [10, 10, 3],
      [10, 8, 2],
    ])
  })

  it('reads the older names of its sections', () => {
    const { months, weekdays: weekdaySettings, year } = simpleExport().calendars[0] ?? {}
    const { calendar } = imported({ monthSettings: months, weekdaySettings, yearSettings: year })
    expect(weekdays(calendar, '1 B 1')).toEqual(['W4'])
  })

  it('matches a moon that resets in the current year', () => {
    const phases = [
      { name: 'Dark', length: 1 },
      { name: 'Lit', length: 8 },
    ]
    const firstNewMoon = { year: 0, month: -1, day: 0, yearReset: 'x-years', yearX: 4 }
    const { calendar, summary } = imported(
      simpleExport({ moons: [{ cycleLength: 9, firstNewMoon, phases }] }),
    )
    expect(moons(calendar, '5 A 5', '6 A 5', '7 A 5')).toEqual(['Lit', 'Dark', 'Lit'])
    expect(summary).toMatch(/moons’ resets/)
  })

  it('reads notes with their time, length and repeat', () => {
    const startDate = { year: 5, month: 0, day: 3, hour: 18, minute: 30 }
    const note = (name: string, repeats: number) => ({
      name,
      pages: [{ text: { content: '<p>Bring rope</p>' } }],
      flags: {
        'foundryvtt-simple-calendar': {
          noteData: { startDate, endDate: { ...startDate, day: 4 }, repeats },
        },
      },
    })
    expect(imported(simpleExport({}, [note('Climb', 0), note('Drill', 1)])).notes).toEqual([
      'Climb | 4 A 5 18:30 | Lasts 2 days.\n\nBring rope',
      'Drill | 4 A 5 18:30 | Every W5 | Lasts 2 days.\n\nBring rope',
    ])
  })
})

describe('Calendarium', () => {
  it('stops its moons on days outside the week', () => {
    const { calendar } = imported(calendariumExport({ moons: [{ cycle: 20, offset: 0 }] }))
    expect(moons(calendar, '1 A 1', '1 B 1', '1 C 1')).toEqual([
      'New moon',
      'Full moon',
      'New moon',
    ])
  })

  it('lets the largest interval decide', () => {
    const interval = [{ interval: 2 }, { interval: 6, exclusive: true }]
    const { calendar } = imported(calendariumExport({ leapDays: [{ timespan: 0, interval }] }))
    expect([4, 6].map((year) => calendar.daysInYear(year))).toEqual([32, 31])
  })

  it('reads ranges and recurring events from the plugin’s own data', () => {
    const calendar = calendariumExport({}, [
      {
        name: 'Siege',
        type: 'Range',
        date: { year: 5, month: 0, day: 9 },
        end: { year: 5, month: 2, day: 1 },
      },
      { name: 'Feast', type: 'Recurring', date: { year: [7, null], month: 1, day: 1 } },
      { name: 'Rent', date: { year: null, month: null, day: 4 } },
      { name: 'Someday', type: 'Undated', date: {} },
    ])
    const other = { ...calendariumExport(), id: 'other' }
    const { notes, summary } = imported({
      defaultCalendar: 't',
      calendars: [other, { ...calendar, id: 't' }],
    })
    expect(notes).toEqual([
      'Siege | 9 A 5 00:00 | Lasts 4 days.',
      'Feast | F 7 00:00 | Every 1 F',
      'Rent | 4 A 5 00:00 | Day 4 of each month',
    ])
    expect(summary).toMatch(/no date \(“Someday”\)[^]*other calendars/)
  })
})

describe('donjon', () => {
  const { calendar, notes } = imported(
    donjonExport({ notes: { '5-2-1': 'Salt &amp; iron', '5-1-1': '' } }),
  )

  it('fills in names, and gives spare days to the last month', () => {
    expect(calendar.monthsOf(5).map(({ name, days }) => `${name}: ${days}`)).toEqual([
      'A: 10',
      'Month 2: 10',
      'Month 3: 11',
    ])
    expect(notes).toEqual(['Salt & iron | 1 Month 2 5 00:00'])
  })

  it('anchors weekdays and moons in the stored year', () => {
    expect(weekdays(calendar, '1 A 5', '1 A 6')).toEqual(['Weekday 3', 'W2'])
    expect(moons(calendar, '6 A 5', '7 A 5', '8 A 5', '9 A 5')).toEqual([
      'Waning crescent',
      'New moon',
      'New moon',
      'Waxing crescent',
    ])
  })
})
