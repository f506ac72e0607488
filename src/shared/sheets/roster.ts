import type { Campaign } from '../campaign/campaign'
import type { Id, Place } from '../campaign/fields'
import { blankMap, type GameMap, mapSchema } from '../campaign/map'
import { newPerson, type Person, personSchema } from '../campaign/person'
import { accept, Refusal } from '../refusal'
import { counted, nameKey } from '../words'
import { quoteAll } from './header'
import type { Sheet } from './sheet'

/** Stands for a record that an event has outlived, so that the event stays without effect. */
export const DELETED = /^\(deleted \d+\)$/
export const deletedName = (id: Id): string => `(deleted ${id})`

/** Room beyond the last row on a new map, for a cloud there. In feet. */
const MARGIN = 50

/** Finds people and maps by name, and makes those that a sheet brings. The campaign is untouched. */
export class Roster {
  readonly newPeople = new Map<Id, Person>()
  readonly newMaps = new Map<Id, GameMap>()
  private readonly ids: Record<'people' | 'maps' | 'deleted', Map<string, Id>>

  constructor(readonly campaign: Campaign) {
    const byName = (rows: { id: Id; name: string }[]): Map<string, Id> =>
      new Map(rows.map(({ id, name }) => [nameKey(name), id]))
    const [people, maps] = [byName(campaign.all('people')), byName(campaign.all('maps'))]
    this.ids = { people, maps, deleted: new Map() }
  }

  person(id: Id | undefined): Person | undefined {
    return this.newPeople.get(id ?? 0) ?? this.campaign.get('people', id)
  }

  map(id: Id | undefined): GameMap | undefined {
    return this.newMaps.get(id ?? 0) ?? this.campaign.get('maps', id)
  }

  personName(id: Id): string {
    return this.person(id)?.name ?? deletedName(id)
  }

  readonly personId = (name: string): Id =>
    this.idOf('people', name, (id) => {
      this.newPeople.set(id, accept(personSchema, newPerson(id, name)))
    })

  readonly mapId = (name: string): Id =>
    this.idOf('maps', name, (id) => this.newMaps.set(id, accept(mapSchema, blankMap(id, name))))

  /** An id that no record has. */
  deletedId(name: string): Id {
    const id = this.ids.deleted.get(name) ?? this.campaign.nextId()
    this.ids.deleted.set(name, id)
    return id
  }

  /** `x` and `y` are in the map's unit. */
  place(map: Id, x: number, y: number): Place {
    const blank = this.newMaps.get(map)
    if (blank) {
      const roomFor = (feet: number): number => Math.min(1e9, Math.ceil(feet / MARGIN + 1) * MARGIN)
      blank.width = Math.max(blank.width, roomFor(x))
      blank.height = Math.max(blank.height, roomFor(y))
    }
    const scale = this.map(map)?.scale ?? 1
    return { map, x: x / scale, y: y / scale }
  }

  /** The row's place. A map alone names no place, as where a column was filled all the way down. */
  readPlace(sheet: Sheet): Place | undefined {
    const [x, y] = [sheet.number('x'), sheet.number('y')]
    if (x === undefined && y === undefined) return undefined
    if (x === undefined || y === undefined) {
      throw new Refusal('A place needs both x and y.', x === undefined ? 'x' : 'y')
    }
    return this.place(sheet.read('map', this.mapId) ?? this.onlyMap(), x, y)
  }

  placeCells({ map: id, x, y }: Place): { map: string; x: number; y: number } {
    const { name = deletedName(id), scale = 1 } = this.map(id) ?? {}
    return { map: name, x: tidyNumber(x * scale), y: tidyNumber(y * scale) }
  }

  describeNewMaps(): string[] {
    const names = [...this.newMaps.values()].map((map) => map.name)
    if (names.length === 0) return []
    return [`${counted(names.length, 'new map')}, as a blank grid in feet: ${quoteAll(names)}.`]
  }

  private onlyMap(): Id {
    if (this.campaign.tables.maps.size + this.newMaps.size === 1) {
      for (const id of this.ids.maps.values()) return id
    }
    throw new Refusal('Name the map that x and y are on.', 'map')
  }

  private idOf(table: 'people' | 'maps', name: string, create: (id: Id) => void): Id {
    const ids = this.ids[table]
    const known = ids.get(name)
    if (known) return known
    let id = ids.get(nameKey(name))
    if (!id && DELETED.test(name)) return this.deletedId(name)
    if (!id) create((id = this.campaign.nextId()))
    // The exact spelling is kept too, because most rows repeat it.
    ids.set(nameKey(name), id).set(name, id)
    return id
  }
}

/** A spreadsheet keeps 15 digits, and those past them are only the noise of changing units. */
export function tidyNumber(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(15))
}
