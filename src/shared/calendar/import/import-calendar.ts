import type { Campaign } from '../../campaign/campaign'
import type { Change } from '../../campaign/patch'
import { sum } from '../../numbers'
import { Refusal } from '../../refusal'
import { counted } from '../../words'
import type { Calendar } from '../calendar'
import { changeCalendar, withDateAt } from '../change'
import { formatMoment } from '../time-text'
import { calendarium } from './calendarium'
import { donjon } from './donjon'
import { fantasyCalendar } from './fantasy-calendar'
import { checkedCalendar, dayOf, type Format, MOST_NOTES, nearestDate } from './foreign'
import { checkCount, record } from './loose'
import { mergeNotes } from './merge-notes'
import { placeNotes } from './notes'
import { simpleCalendar } from './simple-calendar'

const FORMATS = [fantasyCalendar, calendarium, simpleCalendar, donjon]

export function isCalendarFile(json: unknown): boolean {
  return formatOf(json) !== undefined
}

/** Moves Day 1 so that the campaign's now falls on the file's current date. Events stay put. */
export function importCalendar(
  campaign: Campaign,
  json: unknown,
  withoutNotes = false,
): { change: Change; summary: string[]; hasNewNotes: boolean } {
  const format = formatOf(json)
  if (!format) {
    throw new Refusal(
      'This is not a calendar from Fantasy-Calendar, Simple Calendar, Calendarium or donjon.',
    )
  }
  const { definition, today, seconds = NaN, ...foreign } = format.read(record(json))
  const draft = checkedCalendar(definition)
  const date = (today && nearestDate(draft, today)) ?? definition.start
  const takesTime = campaign.tables.events.size === 0 && seconds >= 0 && seconds < draft.seconds.day
  const now = takesTime ? draft.startOfDay(campaign.now) + Math.floor(seconds) : campaign.now
  const calendar = checkedCalendar(withDateAt(draft.definition, now, date))
  const counts = foreign.notes.map(({ timings }) => (Array.isArray(timings) ? timings.length : 0))
  checkCount(sum(counts), MOST_NOTES, 'events')
  const { notes, leftOut } = placeNotes(foreign.notes, calendar, calendar.dayNumberAt(now))
  const { patch } = changeCalendar(campaign, calendar.definition)
  const { kept, fresh } = mergeNotes(campaign, patch.put?.events ?? [], notes, calendar)
  const added = withoutNotes ? [] : fresh
  const set = { ...patch.set, ...(takesTime && { clock: { ...campaign.clock, now } }) }
  const changesDay = campaign.calendar.seconds.day !== calendar.seconds.day
  const summary = [
    describe(calendar, format),
    !(today && dayOf(draft, today) !== undefined) &&
      'The file gives no current date that its calendar has. Check today’s date.',
    `Now is ${formatMoment(now, calendar)}.`,
    changesDay &&
      campaign.tables.events.size > 0 &&
      'A day has another length now. Events are as far apart as before, at other times of day.',
    fresh.length > 0 &&
      `${withoutNotes ? 'Left out' : 'New to this campaign'}: ${counted(fresh.length, 'note')}.`,
    notes.length > fresh.length && `Already here: ${counted(notes.length - fresh.length, 'note')}.`,
    ...[...leftOut, ...foreign.leftOut].map((thing) => thing && `Left out: ${thing}.`),
  ].filter((line) => typeof line === 'string')
  const label = `Replace the calendar${added.length > 0 ? ` and add ${counted(added.length, 'note')}` : ''}`
  const change = { label, patch: { set, put: { events: [...kept, ...added] } } }
  return { change, summary, hasNewNotes: fresh.length > 0 }
}

function formatOf(json: unknown): Format | undefined {
  return FORMATS.find(({ recognises }) => recognises(record(json)))
}

function describe({ definition: { name, months, week, moons } }: Calendar, format: Format): string {
  const festivals = months.filter((month) => month.festival).length
  const parts = [
    counted(months.length - festivals, 'month'),
    festivals > 0 && counted(festivals, 'festival'),
    counted(week.days.length, 'weekday'),
    moons.length > 0 && counted(moons.length, 'moon'),
  ]
  return `Read the calendar “${name}” from ${format.name}: ${parts.filter(Boolean).join(', ')}.`
}
