import { Campaign } from '../../campaign/campaign'
import { checkIntegrity } from '../../campaign/integrity'
import { changeSchema } from '../../campaign/patch'
import { describeRepeat } from '../repeat'
import { formatMoment } from '../time-text'
import { importCalendar } from './import-calendar'

/** Imports as the app does: the change must survive JSON and pass every check. */
export function imported(json: unknown, campaign = new Campaign()) {
  const { change, summary } = importCalendar(campaign, json)
  const { patch } = changeSchema.parse(JSON.parse(JSON.stringify(change)))
  checkIntegrity(campaign, patch)
  campaign.apply(patch)
  const { calendar } = campaign
  const notes = campaign.all('events').map((event) => {
    const repeat = event.repeat && describeRepeat(event.repeat, calendar)
    const title = 'what' in event && event.what
    return [title, formatMoment(event.at, calendar), repeat, event.note].filter(Boolean).join(' | ')
  })
  return { campaign, calendar, summary: summary.join('\n'), notes }
}

const WEEK = ['W1', 'W2', 'W3', 'W4', 'W5', 'W6', 'W7']
const SPANS = [
  { name: 'A', type: 'month', length: 10 },
  { name: 'F', type: 'intercalary', length: 1 },
  { name: 'B', type: 'month', length: 10 },
  { name: 'C', type: 'month', length: 10 },
]

export const fantasyExport = (year: object = {}, data: object = {}, events: object[] = []) => ({
  name: 'T',
  static_data: {
    year_data: { first_day: 1, overflow: true, global_week: WEEK, timespans: SPANS, ...year },
    ...data,
  },
  dynamic_data: { year: 5, timespan: 2, day: 3, hour: 9, minute: 30 },
  events,
})

export const calendariumExport = (data: object = {}, events: object[] = []) => ({
  name: 'T',
  static: {
    firstWeekDay: 0,
    overflow: true,
    weekdays: WEEK.map((name) => ({ name })),
    months: SPANS,
    ...data,
  },
  current: { year: 5, month: 2, day: 3 },
  events,
})

export const simpleExport = (data: object = {}, notes: object[] = []) => ({
  exportVersion: 2,
  calendars: [
    {
      id: 't',
      name: 'T',
      currentDate: { year: 5, month: 2, day: 2, seconds: 3600 },
      months: SPANS.map(({ name, type, length }) => ({
        name,
        numberOfDays: length,
        numberOfLeapYearDays: length,
        intercalary: type === 'intercalary',
      })),
      weekdays: WEEK.map((name) => ({ name })),
      year: { yearZero: 1, firstWeekday: 0 },
      ...data,
    },
  ],
  notes: { t: notes },
})

export const donjonExport = (data: object = {}) => ({
  year_len: 31,
  n_months: 3,
  months: ['A', ''],
  month_len: { A: 10, 1: 10, 2: 10 },
  week_len: 4,
  weekdays: ['W1', 'W2'],
  n_moons: 1,
  moons: [],
  lunar_cyc: { 0: 16 },
  lunar_shf: { 0: 3 },
  year: 5,
  first_day: 2,
  ...data,
})
