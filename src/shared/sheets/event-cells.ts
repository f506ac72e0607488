import type { Calendar } from '../calendar/calendar'
import { formatDuration, parseDuration } from '../calendar/duration-text'
import { formatRepeatRule, parseRepeatRule, type Repeat } from '../calendar/repeat'
import { formatDayTime, parseTime } from '../calendar/time-text'
import type { EventFields } from '../campaign/event'
import { REACTIONS } from '../campaign/person'
import { Refusal } from '../refusal'
import { formatItemSpells, parseItemSpells } from '../spells/item-spells'
import { schoolNamed } from '../spells/spell'
import type { CellValue } from './csv'
import { readRulings, readWaypoints, writeRulings, writeWaypoints } from './event-lists'
import type { Roster } from './roster'
import { oneOf } from './row-checks'
import type { Sheet } from './sheet'

/** In a cell that a casting would otherwise fill from the spell list or the caster. */
export const NONE = '(none)'

const REPETITIVE = ['who', 'target', 'what', 'school', 'duration', 'takes']

export type Cells = Record<string, CellValue>

/** How one field of an event stands in a sheet. */
export interface FieldCells<Value> {
  columns: string[]
  read(sheet: Sheet, roster: Roster): Value | undefined
  write(value: Value, roster: Roster): Cells
}

function single<Value>(
  column: string,
  parse: (text: string, roster: Roster) => Value | undefined,
  format: (value: Value, roster: Roster) => CellValue = String,
): FieldCells<Value> {
  const read = REPETITIVE.includes(column) ? 'readOnce' : 'read'
  return {
    columns: [column],
    read: (sheet, roster) => sheet[read](column, (text) => parse(text, roster)),
    write: (value, roster) => ({ [column]: format(value, roster) }),
  }
}

function inCalendar<Value>(
  column: string,
  parse: (text: string, calendar: Calendar) => Value | undefined,
  format: (value: Value, calendar: Calendar) => string,
): FieldCells<Value> {
  return single(
    column,
    (text, { campaign }) => parse(text, campaign.calendar),
    (value, { campaign }) => format(value, campaign.calendar),
  )
}

const person = (column: string): FieldCells<number> =>
  single(
    column,
    (name, roster) => roster.personId(name),
    (id, roster) => roster.personName(id),
  )

const number = (column: string): FieldCells<number> => ({
  columns: [column],
  read: (sheet) => (sheet.text(column) === NONE ? undefined : sheet.number(column)),
  write: (value) => ({ [column]: value }),
})

function readSpellDuration(text: string, calendar: Calendar): EventFields['duration'] {
  if (/^perm(anent)?$/i.test(text)) return 'permanent'
  return /^(instant(aneous)?|0)$/i.test(text) ? undefined : parseDuration(text, calendar)
}

function readRepeat(sheet: Sheet, { campaign: { calendar } }: Roster): Repeat | undefined {
  const rule = sheet.read('repeat', (text) => parseRepeatRule(text, calendar))
  const until = sheet.read('until', (text) =>
    /^never$/i.test(text) ? undefined : parseTime(text, calendar),
  )
  const skip = sheet.read('skip', (text) =>
    text.split(/[;\n]+/).map((time) => parseTime(time, calendar)),
  )
  if (rule) return { rule, ...(until !== undefined && { until }), ...(skip && { skip }) }
  if (until === undefined && !skip) return undefined
  throw new Refusal('Say how often it repeats, or empty “until” and “skip”.', 'repeat')
}

/** `of` points at another row, so the sheet as a whole reads and writes it. */
export type CellField = Exclude<keyof EventFields, 'id' | 'kind' | 'of'>

/** Its type makes a new field of an event ask for its cells here, so that export loses nothing. */
const EVENT_CELLS: { [Field in CellField]: FieldCells<NonNullable<EventFields[Field]>> } = {
  at: inCalendar('time', parseTime, formatDayTime),
  who: person('who'),
  what: single('what', (text) => text.trim()),
  place: {
    columns: ['x', 'y'],
    read: (sheet, roster) => roster.readPlace(sheet),
    write: (place, roster) => roster.placeCells(place),
  },
  spellLevel: number('spell level'),
  casterLevel: number('caster level'),
  school: single('school', (text) => (text === NONE ? undefined : schoolNamed(text))),
  radius: number('radius'),
  area: number('area'),
  effect: number('effect'),
  duration: inCalendar('duration', readSpellDuration, (duration, calendar) =>
    duration === 'permanent' ? duration : formatDuration(duration, calendar),
  ),
  target: person('target'),
  spells: single('spells', parseItemSpells, formatItemSpells),
  amount: number('amount'),
  part: single('part', oneOf(['cloud', 'clinging', 'trail'] as const)),
  reaction: single('reaction', oneOf(REACTIONS)),
  via: single('via', readWaypoints, writeWaypoints),
  takes: inCalendar('takes', parseDuration, formatDuration),
  rulings: single('rulings', readRulings, writeRulings),
  repeat: {
    columns: ['repeat', 'until', 'skip'],
    read: readRepeat,
    write: ({ rule, until, skip }, { campaign: { calendar } }) => ({
      repeat: formatRepeatRule(rule, calendar),
      until: until === undefined ? undefined : formatDayTime(until, calendar),
      skip: skip?.map((moment) => formatDayTime(moment, calendar)).join('; '),
    }),
  },
  note: single('note', String),
}

export const EVENT_FIELDS = Object.entries(EVENT_CELLS) as [CellField, FieldCells<unknown>][]
