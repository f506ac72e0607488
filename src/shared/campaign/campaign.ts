import { Calendar } from '../calendar/calendar'
import { defaultCalendar } from '../calendar/presets'
import { defaultRules, type HouseRules } from '../rules/house-rules'
import { type Clock, startingClock } from '../scheduler/clock'
import type { GameEvent } from './event'
import { reorder } from './event-order'
import type { Id, Moment } from './fields'
import { type Patch, type Row, type Singles, type Table, TABLES } from './patch'
import type { Settings } from './settings'

type Rows = { readonly [Name in Table]: Map<Id, Row<Name>> }
type Observer = (patch: Patch, inverse: Patch) => void

/**
 * What the GM has entered, and nothing derived from it. Records are never changed in place, so a
 * record that is still the same object is still the same.
 */
export class Campaign {
  readonly tables = Object.fromEntries(TABLES.map((name) => [name, new Map()])) as Rows
  private singles: Singles = {
    settings: { name: 'Untitled campaign', seed: 0, planeNeighbours: [] },
    calendar: defaultCalendar,
    rules: defaultRules,
    clock: startingClock,
  }
  private builtCalendar?: Calendar
  private ordered?: GameEvent[]
  private readonly recurring = new Set<GameEvent>()
  private highestId = 0
  private offeredId = 0
  private readonly observers = new Set<Observer>()

  constructor(snapshot: Patch = {}) {
    this.apply(snapshot)
  }

  get settings(): Settings {
    return this.singles.settings
  }

  get rules(): HouseRules {
    return this.singles.rules
  }

  get clock(): Clock {
    return this.singles.clock
  }

  get now(): Moment {
    return this.singles.clock.now
  }

  get calendar(): Calendar {
    if (this.builtCalendar?.definition !== this.singles.calendar) {
      this.builtCalendar = new Calendar(this.singles.calendar)
    }
    return this.builtCalendar
  }

  /** In the order in which they happen. A recurring event stands once, at its first time. */
  get orderedEvents(): readonly GameEvent[] {
    return (this.ordered ??= reorder([], [], this.all('events')))
  }

  get recurringEvents(): ReadonlySet<GameEvent> {
    return this.recurring
  }

  get<Name extends Table>(table: Name, id: Id | undefined): Row<Name> | undefined {
    return id === undefined ? undefined : this.tables[table].get(id)
  }

  all<Name extends Table>(table: Name): Row<Name>[] {
    return [...this.tables[table].values()]
  }

  /** An id above every one that was ever stored. Each call gives another. */
  nextId(): Id {
    return (this.offeredId = Math.max(this.offeredId, this.highestId) + 1)
  }

  /** Applies a patch without checking it, and returns the patch that takes it back. */
  apply(patch: Patch): Patch {
    const inverse: Patch = {}
    this.highestId = Math.max(this.highestId, patch.lastId ?? 0)
    if (patch.set) {
      const names = Object.keys(patch.set) as (keyof Singles)[]
      inverse.set = Object.fromEntries(names.map((name) => [name, this.singles[name]]))
      this.singles = { ...this.singles, ...patch.set }
    }
    for (const table of TABLES) this.applyTo(table, patch, inverse)
    this.indexEvents(inverse.put?.events ?? [], patch.put?.events ?? [])
    for (const observer of this.observers) observer(patch, inverse)
    return inverse
  }

  /** Calls back after each patch. Returns the function that stops it. */
  observe(observer: Observer): () => void {
    this.observers.add(observer)
    return () => this.observers.delete(observer)
  }

  snapshot(): Patch {
    const put = Object.fromEntries(TABLES.map((table) => [table, this.all(table)]))
    return { set: this.singles, put, lastId: this.highestId }
  }

  private indexEvents(dropped: GameEvent[], added: GameEvent[]): void {
    this.ordered &&= reorder(this.ordered, dropped, added)
    for (const event of dropped) this.recurring.delete(event)
    for (const event of added) if (event.repeat) this.recurring.add(event)
  }

  private applyTo(table: Table, patch: Patch, inverse: Patch): void {
    const rows = this.tables[table] as Map<Id, Row<Table>>
    const replaced: Row<Table>[] = []
    const added: Id[] = []
    for (const id of patch.remove?.[table] ?? []) {
      const before = rows.get(id)
      if (before) replaced.push(before)
      rows.delete(id)
    }
    for (const row of patch.put?.[table] ?? []) {
      const before = rows.get(row.id)
      if (before) replaced.push(before)
      else added.push(row.id)
      rows.set(row.id, row)
      if (row.id > this.highestId) this.highestId = row.id
    }
    if (replaced.length > 0) inverse.put = { ...inverse.put, [table]: replaced }
    if (added.length > 0) inverse.remove = { ...inverse.remove, [table]: added }
  }
}
