import type { CalendarDefinition, MonthDefinition } from './parts'
import { everyYears, type YearRule } from './year-rule'

export const GREGORIAN_LEAP_YEARS: YearRule = [
  everyYears(400),
  { ...everyYears(100), except: true },
  everyYears(4),
]
export const EARTH_CLOCK = { hoursPerDay: 24, minutesPerHour: 60, secondsPerMinute: 60 }

const months = (days: number, ...names: string[]): MonthDefinition[] =>
  names.map((name) => ({ name, days }))

const festival = (name: string): MonthDefinition => ({
  name,
  days: 1,
  festival: true,
  outsideWeek: true,
})

const gregorian: CalendarDefinition = {
  name: 'Gregorian',
  shows: 'dates',
  start: { year: 1, month: 0, day: 1 },
  yearZero: false,
  months: [
    ...months(31, 'January'),
    { name: 'February', days: 28, leapDays: [{ days: 1, years: GREGORIAN_LEAP_YEARS }] },
    ...months(31, 'March'),
    ...months(30, 'April'),
    ...months(31, 'May'),
    ...months(30, 'June'),
    ...months(31, 'July', 'August'),
    ...months(30, 'September'),
    ...months(31, 'October'),
    ...months(30, 'November'),
    ...months(31, 'December'),
  ],
  week: {
    days: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'],
    restarts: 'never',
    first: 0,
  },
  clock: EARTH_CLOCK,
  // The mean new moon of 6 January 2000, at 14:20, counted from the first noon.
  moons: [{ name: 'Moon', cycle: 29.530588853, shift: 730_124.1 }],
  eras: [],
}

const hearth: CalendarDefinition = {
  name: 'Hearth Reckoning',
  shows: 'dates',
  start: { year: 812, month: 1, day: 1 },
  yearZero: false,
  months: [
    festival('Kindling'),
    ...months(30, 'Rimefall', 'Thawing', 'Furrow'),
    festival('Seedfeast'),
    ...months(30, 'Blossom', 'Lambing', 'Longlight'),
    festival('Sunstand'),
    { ...festival('Crownday'), years: [everyYears(4)] },
    ...months(30, 'Haying', 'Sheaf', 'Cider'),
    festival('Lastloaf'),
    ...months(30, 'Mistmoot', 'Woodsmoke', 'Longdark'),
    festival('Embernight'),
  ],
  week: {
    days: ['Hearthday', 'Fieldday', 'Millday', 'Forgeday', 'Marketday', 'Restday'],
    restarts: 'each-month',
    first: 0,
  },
  clock: EARTH_CLOCK,
  moons: [{ name: 'Lantern', cycle: 28, shift: 0 }],
  eras: [{ name: 'Hearth Reckoning', abbreviation: 'HR' }],
}

const tides: CalendarDefinition = {
  name: 'Tide Count',
  shows: 'dates',
  start: { year: 1204, month: 0, day: 1 },
  yearZero: true,
  months: [
    ...['Herring', 'Gull', 'Kelp', 'Seal', 'Pearl', 'Sail']
      .concat('Coral', 'Eel', 'Gale', 'Wrack', 'Whale', 'Anchor')
      .map((name, index) => ({ name, days: 30 - (index % 2) })),
    { name: 'Drift', days: 30, years: [{ every: 19, offsets: [0, 3, 6, 8, 11, 14, 17] }] },
  ],
  week: {
    days: ['Ebb', 'Slack', 'Flood', 'Crest', 'Net', 'Salt', 'Mend', 'Harbour'],
    restarts: 'never',
    first: 0,
  },
  clock: EARTH_CLOCK,
  moons: [
    // 6,936 days and 235 months make 19 years, so each month starts near a new moon.
    { name: 'Pale', cycle: 6936 / 235, shift: 0 },
    { name: 'Skiff', cycle: 11.25, shift: 4 },
  ],
  eras: [
    { name: 'Before the Flood', abbreviation: 'BF', numbering: 'countdown' },
    { name: 'Tide Count', abbreviation: 'TC', start: { year: 0, month: 0, day: 1 } },
  ],
}

const bells: CalendarDefinition = {
  name: 'Deep Bells',
  shows: 'dates',
  start: { year: 3057, month: 0, day: 1 },
  yearZero: false,
  months: [
    ...months(50, 'Flint', 'Copper', 'Tin', 'Iron', 'Silver', 'Garnet'),
    {
      name: 'Stillness',
      days: 3,
      festival: true,
      leapDays: [{ name: 'The Great Toll', days: 1, years: [everyYears(10)], outsideWeek: true }],
    },
  ],
  week: { days: ['Pick', 'Cart', 'Bellows', 'Anvil', 'Ale'], restarts: 'each-year', first: 0 },
  clock: { hoursPerDay: 20, minutesPerHour: 100, secondsPerMinute: 60 },
  moons: [],
  eras: [
    { name: 'First Delving', abbreviation: 'FD' },
    {
      name: 'Second Delving',
      abbreviation: 'SD',
      start: { year: 3001, month: 0, day: 1 },
      numbering: 'restart',
    },
  ],
}

/** Until the GM chooses a date, a campaign counts its days. */
export const defaultCalendar: CalendarDefinition = { ...gregorian, shows: 'day-numbers' }

export const CALENDAR_PRESETS: readonly { about: string; definition: CalendarDefinition }[] = [
  { about: 'Our own calendar, with its leap years and its moon.', definition: gregorian },
  { about: 'Twelve months of 30 days, and festivals outside a six-day week.', definition: hearth },
  { about: 'Lunar months, a leap month in 7 years of 19, and two moons.', definition: tides },
  { about: 'Underground: days of 20 hours of 100 minutes, and no moon.', definition: bells },
]
