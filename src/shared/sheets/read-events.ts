import { z } from 'zod'
import type { Campaign } from '../campaign/campaign'
import { type EventFields, type EventKind, eventSchema, type GameEvent } from '../campaign/event'
import type { Id } from '../campaign/fields'
import { checkRepeatEnd } from '../campaign/integrity'
import { Refusal } from '../refusal'
import type { Spell } from '../spells/spell'
import { findSpell, spellLevelOf } from '../spells/spell-book'
import { counted, nameKey } from '../words'
import { EVENT_FIELDS, NONE } from './event-cells'
import { quote, quoteAll } from './header'
import { feetPerUnitFinder } from './map-units'
import { PREVIEW_ROWS, type Reading } from './reading'
import { DELETED, Roster } from './roster'
import { acceptRow, blamingColumn, oneOf } from './row-checks'
import type { Progress, Sheet } from './sheet'
import { eventTable } from './write-events'

const shapes = new Map(eventSchema.options.map(({ shape }) => [shape.kind.value, shape]))
const readKind = oneOf([...shapes.keys()])
/** The same checks in generated code, which a long sheet passes several times faster. */
const compiledSchema = z.compile(eventSchema)

export function* readEvents(campaign: Campaign, sheet: Sheet): Progress<Reading> {
  const reader = new EventReader(new Roster(campaign), sheet)
  yield* sheet.eachRow(() => reader.read())
  return reader.reading()
}

/** The fields that one kind of event takes from this sheet, and the columns that it cannot use. */
interface Layout {
  fields: typeof EVENT_FIELDS
  idle: string[]
}

class EventReader {
  private readonly drafts: EventFields[] = []
  private readonly labels = new Map<string, Id>()
  private readonly spells = new Map<string, Spell | undefined>()
  private readonly layouts = new Map<EventKind, Layout>()
  /** For each column, the rows whose kind of event has no use for what it holds. */
  private readonly ignored = new Map<string, number[]>()
  private feetPerUnit?: (event: EventFields) => number

  constructor(
    private readonly roster: Roster,
    private readonly sheet: Sheet,
  ) {}

  read(): void {
    const { roster, sheet } = this
    const kind = sheet.read('event', readKind)
    if (!kind) throw new Refusal('Say what happens, such as cast or move.', 'event')
    const { fields, idle } = this.layoutOf(kind)
    const values: Record<string, unknown> = { id: 0, kind }
    for (const [field, cells] of fields) {
      const value = cells.read(sheet, roster)
      if (value !== undefined) values[field] = value
    }
    for (const column of idle) if (sheet.text(column)) this.ignore(column)
    const event = values as EventFields
    if (event.at === undefined) throw new Refusal('Enter a time, such as Day 3 14:05.', 'time')
    if (kind === 'cast') this.fillCast(event)
    const of = sheet.text('of')
    if (of && DELETED.test(of)) roster.deletedId(of)
    // Taken last, so that no id of a deleted record is the highest, and so given out again.
    event.id = roster.campaign.nextId()
    sheet.read('label', (label) => {
      if (this.labels.has(nameKey(label))) throw new Refusal('An earlier row has this label.')
      this.labels.set(nameKey(label), event.id)
    })
    this.drafts.push(event)
    const label = idle.includes('of') ? undefined : of
    // References and units depend on other rows, which may come later.
    if (label || event.radius || event.area) sheet.postpone(() => this.finish(event, label))
    else check(event)
  }

  reading(): Reading {
    const { roster } = this
    const events = this.drafts as GameEvent[]
    const people = [...roster.newPeople.values()]
    const names = quoteAll(people.map((person) => person.name))
    const twins = countTwins(roster.campaign, events)
    const summary = [
      `${counted(events.length, 'new event')}.`,
      people.length > 0 &&
        `${counted(people.length, 'new person', 'new people')}, with defaults: ${names}.`,
      ...roster.describeNewMaps(),
      twins > 0 &&
        `The campaign already has ${counted(twins, 'event')} like these, and will have both.`,
      ...[...this.ignored].map(
        ([column, rows]) =>
          `“${column}” is left out of ${counted(rows.length, 'row')} whose event has no use for it, from row ${rows[0]}.`,
      ),
    ].filter((line) => line !== false)
    return {
      put: { maps: [...roster.newMaps.values()], people, events },
      count: events.length,
      summary,
      preview: eventTable(events.slice(0, PREVIEW_ROWS), roster, this.unitFinder()),
    }
  }

  private finish(event: EventFields, label: string | undefined): void {
    if (event.radius || event.area) {
      const feet = this.unitFinder()(event)
      if (event.radius) event.radius *= feet
      if (event.area) event.area *= feet
    }
    if (label) event.of = this.idOfLabel(label)
    check(event)
  }

  private unitFinder(): (event: EventFields) => number {
    return (this.feetPerUnit ??= feetPerUnitFinder(this.roster, this.drafts))
  }

  private ignore(column: string): void {
    const rows = this.ignored.get(column) ?? []
    this.ignored.set(column, rows)
    rows.push(this.sheet.rowNumber)
  }

  private idOfLabel(label: string): Id {
    const id = DELETED.test(label) ? this.roster.deletedId(label) : this.labels.get(nameKey(label))
    if (id) return id
    throw new Refusal(`No row has the label ${quote(label)}.`, 'of')
  }

  /** A sheet says exactly how long and how wide a spell is, so those are never filled in. */
  private fillCast(event: EventFields): void {
    const { roster, sheet } = this
    const isOpen = (column: string): boolean => sheet.text(column) !== NONE
    const needsList = event.spellLevel === undefined || event.school === undefined
    const spell = needsList && event.what ? this.spellNamed(event.what) : undefined
    if (spell && isOpen('spell level')) event.spellLevel ??= spellLevelOf(spell)
    if (spell?.school && isOpen('school')) event.school ??= spell.school
    if (event.spellLevel === undefined || event.casterLevel !== undefined) return
    event.casterLevel = roster.person(event.who)?.casterLevel
  }

  private spellNamed(name: string): Spell | undefined {
    if (!this.spells.has(name)) this.spells.set(name, findSpell(this.roster.campaign, name))
    return this.spells.get(name)
  }

  private layoutOf(kind: EventKind): Layout {
    const known = this.layouts.get(kind)
    if (known) return known
    const shape = shapes.get(kind) ?? {}
    const present = EVENT_FIELDS.filter(([, { columns }]) => columns.some((c) => this.sheet.has(c)))
    const idle = present.flatMap(([field, { columns }]) => (field in shape ? [] : columns))
    if (!('of' in shape)) idle.push('of')
    const layout = { fields: present.filter(([field]) => field in shape), idle }
    this.layouts.set(kind, layout)
    return layout
  }
}

/** The checked copy is dropped: keeping both would double what a long sheet holds in memory. */
function check(event: EventFields): void {
  acceptRow(compiledSchema, event)
  if (event.repeat) blamingColumn(() => checkRepeatEnd(event))
}

/** Importing one sheet twice doubles its residue, so the summary says when that may be so. */
function countTwins(campaign: Campaign, events: readonly EventFields[]): number {
  const keyOf = ({ at, kind, who, what }: EventFields): string => `${at} ${kind} ${who} ${what}`
  if (campaign.tables.events.size === 0) return 0
  const times = new Set(events.map(({ at }) => at))
  const known = new Set(
    campaign
      .all('events')
      .filter(({ at }) => times.has(at))
      .map(keyOf),
  )
  return known.size === 0 ? 0 : events.filter((event) => known.has(keyOf(event))).length
}
