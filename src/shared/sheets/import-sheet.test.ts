import fc from 'fast-check'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { Campaign } from '../campaign/campaign'
import { blankMap } from '../campaign/map'
import { Refusal } from '../refusal'
import { campaignOf, caseSheet, importInto, importSheet } from './sheets.fixture'

const people = caseSheet('manor', 'people')
const events = caseSheet('manor', 'events')

test('reads the manor case', () => {
  const campaign = new Campaign()
  expect(importInto(campaign, people)).toEqual([
    '6 new people.',
    '1 new map, as a blank grid in feet: “Manor”.',
  ])
  expect(importInto(campaign, events)).toEqual(['16 new events.'])
  const [map] = campaign.all('maps')
  const [vasha] = campaign.all('people')
  expect(map).toMatchObject({ width: 950, height: 950, unit: 'ft' })
  expect(vasha).toMatchObject({ mp: 7, magician: true, start: { map: map?.id, x: 100, y: 100 } })
  expect(campaign.all('events')).toEqual(campaign.orderedEvents)
  expect(campaign.all('events')[1]).toStrictEqual({
    id: expect.any(Number),
    kind: 'cast',
    at: 22 * 3600,
    who: vasha?.id,
    what: 'Mage Armor',
    spellLevel: 1,
    casterLevel: 11,
    school: 'Conjuration',
    duration: 660 * 60,
    target: vasha?.id,
  })
})

test('a cast takes its levels and school from the list and the caster, and no more', () => {
  const campaign = campaignOf(
    'name,caster level\nVasha,7',
    'time,event,who,what\nDay 1,cast,vasha,alarm',
  )
  const { id, who, ...cast } = campaign.all('events')[0] as { id: number; who: number }
  expect(cast).toEqual({
    kind: 'cast',
    at: 0,
    what: 'alarm',
    spellLevel: 1,
    casterLevel: 7,
    school: 'Abjuration',
  })
})

test('lengths are in the unit of the place’s map, else of the map the caster is on', () => {
  const campaign = new Campaign({
    put: { maps: [{ ...blankMap(1, 'Vale'), unit: 'mi', scale: 0.5 }] },
  })
  importInto(campaign, 'name,cl,map,x,y\nVasha,5,Manor,0,0')
  importInto(
    campaign,
    `time,event,who,what,map,x,y,radius
Day 3,cast,Vasha,Light,,,,2
Day 1,cast,Vasha,Light,,,,2
Day 1,cast,Vasha,Light,Vale,3,4,2
Day 2,move,Vasha,,Vale,1,1,`,
  )
  expect(campaign.all('events')).toMatchObject([
    { radius: 10560 },
    { radius: 2 },
    { radius: 10560, place: { map: 1, x: 6, y: 8 } },
    {},
  ])
})

test('a known name is updated, and its empty cells change nothing', () => {
  const campaign = campaignOf(people)
  expect(importInto(campaign, 'Name,MP,Spellcraft\n ODO ,2,')).toEqual(['1 person updated: “Odo”.'])
  expect(campaign.all('people')[2]).toMatchObject({ name: 'Odo', mp: 2, reaction: 'Awe' })
})

test('the summary tells of all that was made up, doubled or left out', () => {
  const sheet = 'time,event,who,amount,mood,\nDay 1,magical travel,Odo,4,glum,aside'
  const campaign = new Campaign()
  expect(importInto(campaign, sheet)).toEqual([
    '1 new event.',
    '1 new person, with defaults: “Odo”.',
    '“amount” is left out of 1 row whose event has no use for it, from row 2.',
    '2 unknown columns left out: “mood” and “column 6”.',
  ])
  expect(importInto(campaign, sheet)[1]).toMatch(/already has 1 event like these/)
})

describe('a sheet as spreadsheets save it', () => {
  const clean = [
    ['time', 'event', 'who', 'map', 'x', 'y', 'note'],
    ['Day 1 14:05', 'move', 'Zoë', 'Manor', '1234.5', '-2', 'a, b; c\nd'],
  ]
  const saved = (delimiter: string, rows = clean) => Papa.unparse(rows, { delimiter })
  test.each(
    Object.entries({
      semicolons: saved(';').replace('1234.5', '1234,5'),
      'points between thousands': saved(';').replace('1234.5', '1.234,50'),
      'commas between thousands': saved(',').replace('1234.5', '"1,234.5"'),
      'spaces between thousands': saved('\t').replace('1234.5', '1\u202f234,5'),
      'a sep line': `sep=|\r\n${saved('|')}`,
      'a byte-order mark': `\uFEFF${saved(',')}`,
      'a title': `Events, week 3; by time\n\n${saved(';')}`,
      'empty rows and columns': saved(',', [
        [],
        ...clean.flatMap((row) => [
          ['', ...row, ''],
          ['', ''],
        ]),
      ]),
      'a total': `${saved(',')}\nTotal,,,,1234.5,-2,`,
      'a code fence': ['```csv', saved(','), '```'].join('\n'),
      'a 12-hour clock': saved(',').replace('14:05', '2:05 PM'),
      'other header spellings': saved(',').replace('time,event', ' TIME ,Event'),
      'a real minus sign': saved(',').replace('-2', '−2'),
      'old Mac line ends': saved(',').replace(/\r?\n/g, '\r'),
    }),
  )('with %s', (_, text) => {
    expect(campaignOf(text).snapshot()).toEqual(campaignOf(saved(',')).snapshot())
  })

  test.each([
    ['Y', 'n'],
    ['TRUE', 'FALSE'],
    ['1', '0'],
    ['x', ''],
  ])('with %s for yes', (yes, no) => {
    const [person] = campaignOf(`name,magician,inured\nOdo,${yes},${no}`).all('people')
    expect(person).toMatchObject({ magician: true, inured: false })
  })

  test('1.234 follows the other numbers, or the GM’s word', () => {
    const xOf = (text: string, decimal?: 'comma') =>
      importSheet(new Campaign(), text, { decimal }).change.patch.put?.people?.[0]?.start?.x
    expect(xOf('name,map,x,y\nOdo,M,1.234,2')).toBe(1.234)
    expect(xOf('name;map;x;y\nOdo;M;1.234;2,5')).toBe(1234)
    expect(xOf('name;map;x;y\nOdo;M;1.234;2.5')).toBe(1.234)
    expect(xOf('name;map;x;y\nOdo;M;1.234;2', 'comma')).toBe(1234)
    expect(() => xOf('name;map;x;y\nOdo;M;1.234;2')).toThrow(/Row 2, column “x”.*1.234.*1234/)
  })
})

test.each([
  ['Title\n\nName,MP\nOdo,1\n\nPell,lots', 'Row 6, column “MP”: “lots” is not a number.'],
  ['sep=;\nname;note;mp\nOdo;"a\nb";1\nPell;;1,5', 'Row 3, column “mp”: MP must be a whole'],
  ['name,mp\nOdo,1,5', 'Row 2: It has more cells'],
  ['name,mp\nOdo,1\n"Pell,2', 'Row 3: a cell starts with a quotation mark'],
  ['name,map,x\nOdo,M,1', 'Row 2, column “y”'],
  ['name,mp,MP\nOdo,1,2', 'Two columns'],
  ['name,colour\nOdo,red', 'do not say what this sheet holds'],
  ['time,who\nDay 1,Odo', 'no “event” column'],
  ['time,event\nDay 1,dance', 'Row 2, column “event”'],
  ['time,event,who,what\nDay 1,cast,Odo,Light', 'Row 2, column “caster level”'],
  ['time,event,who,what\nDay 1,cast,Odo,Zap', 'Row 2, column “spell level”'],
  ['time,event,who\nDay 1,move,Odo', 'Row 2, column “x”'],
  ['time,event,what,repeat\nDay 1,note,Hi,1s', 'column “repeat”: The shortest repeat'],
  ['time,event,what,repeat,until\nDay 2,note,Hi,1d,Day 1', 'Row 2, column “until”'],
  ['time,event,what,of\nDay 2,end,Light,7', 'No row has the label “7”'],
  ['time,event\n', 'no events'],
  [' \n', 'empty'],
])('refuses %j', (text, message) => {
  expect(() => importSheet(new Campaign(), text)).toThrow(message)
})

test('a long sheet’s cells and row numbers are right, however many lines a cell has', () => {
  const note = fc.tuple(fc.constantFrom('\n', '"\n"', ',', ''), fc.nat(3000))
  fc.assert(
    fc.property(fc.array(note, { minLength: 12, maxLength: 40 }), (parts) => {
      const notes = parts.map(([mark, times]) => `a${`${mark}b`.repeat(times)}`)
      const rows = notes.flatMap((text, index) => [[`P${index}`, text], []])
      const sheet = Papa.unparse([['name', 'note'], ...rows])
      expect(
        campaignOf(sheet)
          .all('people')
          .map((person) => person.note),
      ).toEqual(notes)
      expect(() => campaignOf(`${sheet}\n,x`)).toThrow(`Row ${rows.length + 2}, column “name”`)
      expect(() => campaignOf(`${sheet}\n"x`)).toThrow(`Row ${rows.length + 2}: a cell starts`)
    }),
    { numRuns: 10 },
  )
})

test('a sheet that brings no people or maps leaves those tables out of its change', () => {
  const { change } = importSheet(campaignOf(people), events)
  expect(Object.keys(change.patch.put ?? {})).toEqual(['events'])
})

test('refuses a sheet past a limit', () => {
  expect(() => campaignOf(`name\n${'a\n'.repeat(1_100_000)}`)).toThrow('1,048,576 lines')
  expect(() => campaignOf(`name,mp${','.repeat(2000)}`)).toThrow('1,000 columns')
})

test('a damaged sheet is imported whole or refused, and reading it changes nothing', () => {
  const piece = fc.oneof(
    fc.constantFrom(...',;"\n\t-.', '1e999', '__proto__', '(none)'),
    fc.string(),
  )
  const edits = fc.array(fc.tuple(fc.nat(1200), fc.nat(12), piece), { maxLength: 4 })
  const spells = 'name,level,duration,area\nZap,"Wiz 2, Clr 3",1 round/level,20 ft'
  fc.assert(
    fc.property(fc.constantFrom(people, events, spells), edits, (sheet, changes) => {
      const text = changes.reduce((damaged, [spot, length, inserted]) => {
        const at = spot % (damaged.length + 1)
        return damaged.slice(0, at) + inserted + damaged.slice(at + length)
      }, sheet)
      const campaign = new Campaign()
      try {
        importInto(campaign, text)
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal)
        expect(campaign.snapshot()).toEqual(new Campaign().snapshot())
      }
    }),
    { numRuns: 500 },
  )
})
