import fc from 'fast-check'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { Campaign } from '../campaign/campaign'
import { eventSchema } from '../campaign/event'
import { newPerson } from '../campaign/person'
import { builtInSpells } from '../spells/srd'
import { COLUMNS } from './columns'
import { exportSheet } from './export-sheet'
import { anyCampaign, MAPS } from './records.fixture'
import { campaignOf, importInto } from './sheets.fixture'

/** Ids differ between campaigns, so each is told by what it points at. */
function contents(campaign: Campaign) {
  const records = [...campaign.all('people'), ...campaign.all('events')]
  const ids = [...campaign.all('maps'), ...records].map((record) => record.id)
  return JSON.parse(JSON.stringify(records), (key, value) => {
    if (['id', 'who', 'target', 'of', 'map'].includes(key)) return ids.indexOf(value)
    return ['x', 'y', 'radius', 'area'].includes(key) ? Number(value.toPrecision(11)) : value
  })
}

test('people and events of every kind come back whole, and no cell is a formula', () => {
  const kinds = new Set<string>()
  const columns = new Set<string>()
  fc.assert(
    fc.property(anyCampaign, (campaign) => {
      const copy = new Campaign({ put: { maps: MAPS } })
      for (const kind of ['people', 'events'] as const) {
        const text = exportSheet(campaign, kind)
        const { data } = Papa.parse<string[]>(text, { delimiter: ',' })
        const formulas = data.flat().filter((cell) => /^\s*[=+\-@]/.test(cell) && isNaN(+cell))
        expect(formulas).toEqual([])
        importInto(copy, text)
        for (const column of data[0] ?? []) columns.add(column)
      }
      expect(contents(copy)).toEqual(contents(campaign))
      for (const event of copy.all('events')) kinds.add(event.kind)
    }),
    { numRuns: 200 },
  )
  expect(kinds.size).toBe(eventSchema.options.length)
  expect(columns).toEqual(new Set([...COLUMNS.people, ...COLUMNS.events]))
})

test('text that looks like a formula is guarded, and a negative number is not', () => {
  const people = [newPerson(1, '=1+1', { mp: -1, note: '’Tis so' })]
  expect(exportSheet(new Campaign({ put: { people } }), 'people')).toBe(
    "\uFEFFname,type,mp,magician,spellcraft,inured,note\r\n'=1+1,npc,-1,no,0,no,’Tis so\r\n",
  )
})

test('a cell stays whole in a spreadsheet that also splits at semicolons and tabs', () => {
  const people = [newPerson(1, 'Odo;=1+1', { note: 'a\t=2+2' })]
  expect(exportSheet(new Campaign({ put: { people } }), 'people')).toContain(
    '"Odo;=1+1",npc,0,no,0,no,"a\t=2+2"',
  )
})

test('the GM’s own spells come back whole', () => {
  const spells = builtInSpells().map((spell) => ({ ...spell, id: -spell.id }))
  const text = exportSheet(new Campaign({ put: { spells } }), 'spells')
  expect(campaignOf(text).all('spells')).toEqual(spells)
})
