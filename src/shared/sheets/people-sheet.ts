import type { Campaign } from '../campaign/campaign'
import type { Id } from '../campaign/fields'
import { type Person, PERSON_TYPES, personSchema, REACTIONS } from '../campaign/person'
import { Refusal } from '../refusal'
import { counted } from '../words'
import { COLUMNS } from './columns'
import { type Table, tableOf } from './csv'
import { quoteAll } from './header'
import { PREVIEW_ROWS, type Reading } from './reading'
import { Roster } from './roster'
import { acceptRow, filledIn, oneOf } from './row-checks'
import type { Progress, Sheet } from './sheet'

const readType = oneOf(PERSON_TYPES)
const readReaction = oneOf(REACTIONS)

/** A row with a known name updates that person. An empty cell changes nothing. */
export function* readPeople(campaign: Campaign, sheet: Sheet): Progress<Reading> {
  const roster = new Roster(campaign)
  const byId = new Map<Id, Person>()
  const twice = new Set<string>()
  yield* sheet.eachRow(() => {
    const id = sheet.read('name', roster.personId)
    const before = byId.get(id ?? 0) ?? roster.person(id)
    if (!before) throw new Refusal('Enter a name.', 'name')
    if (byId.has(before.id)) twice.add(before.name)
    const details = filledIn(readDetails(sheet, roster))
    byId.set(before.id, acceptRow(personSchema, { ...before, ...details }))
  })
  const people = [...byId.values()]
  const updated = people.filter(({ id }) => !roster.newPeople.has(id)).map(({ name }) => name)
  const summary = [
    roster.newPeople.size > 0 && `${counted(roster.newPeople.size, 'new person', 'new people')}.`,
    updated.length > 0 &&
      `${counted(updated.length, 'person', 'people')} updated: ${quoteAll(updated)}.`,
    twice.size > 0 && `Named in more than one row, where the last counts: ${quoteAll([...twice])}.`,
    ...roster.describeNewMaps(),
  ].filter((line) => line !== false)
  return {
    put: { maps: [...roster.newMaps.values()], people },
    count: people.length,
    summary,
    preview: peopleTable(people.slice(0, PREVIEW_ROWS), roster),
  }
}

/** Its type makes a new field of a person ask for its column here. */
function readDetails(
  sheet: Sheet,
  roster: Roster,
): Record<Exclude<keyof Person, 'id' | 'name'>, unknown> {
  return {
    type: sheet.read('type', readType),
    mp: sheet.number('mp'),
    magician: sheet.yesOrNo('magician'),
    spellcraft: sheet.number('spellcraft'),
    casterLevel: sheet.number('caster level'),
    senseMagic: sheet.number('sense magic'),
    reaction: sheet.read('reaction', readReaction),
    inured: sheet.yesOrNo('inured'),
    start: roster.readPlace(sheet),
    headCount: sheet.number('head count'),
    alias: sheet.text('alias'),
    note: sheet.text('note'),
  }
}

export function peopleTable(people: readonly Person[], roster: Roster): Table {
  const records = people.map(({ start, magician, inured, ...person }) => ({
    ...person,
    ...(start && roster.placeCells(start)),
    magician: magician ? 'yes' : 'no',
    inured: inured ? 'yes' : 'no',
    'caster level': person.casterLevel,
    'sense magic': person.senseMagic,
    'head count': person.headCount,
  }))
  return tableOf(records, COLUMNS.people, ['name', 'type', 'mp', 'magician', 'spellcraft'])
}
