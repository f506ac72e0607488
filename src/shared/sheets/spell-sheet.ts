import type { Campaign } from '../campaign/campaign'
import { Refusal } from '../refusal'
import { spellTexts } from '../spells/editing'
import { readDurationFormula, readRadiusFormula } from '../spells/formula'
import { type Levels, readDomains, readLevels } from '../spells/levels'
import { isOwnSpell, schoolNamed, type Spell, spellSchema } from '../spells/spell'
import { findSpell, spellKey } from '../spells/spell-book'
import { counted } from '../words'
import { CLASS_COLUMNS, COLUMNS } from './columns'
import { type Table, tableOf } from './csv'
import { quote, quoteAll } from './header'
import { PREVIEW_ROWS, type Reading } from './reading'
import { acceptRow, filledIn } from './row-checks'
import type { Progress, Sheet } from './sheet'

const NOTHING = /^(null|n\/?a|[-–—])$/i

export function* readSpells(campaign: Campaign, sheet: Sheet): Progress<Reading> {
  const byKey = new Map<string, Spell>()
  const notes = new Map<string, string[]>()
  const note = (heading: string, name: string): void => {
    notes
      .set(heading, notes.get(heading) ?? [])
      .get(heading)
      ?.push(name)
  }
  const text = (column: string): string | undefined =>
    sheet.read(column, (cell) => (NOTHING.test(cell) ? undefined : cell))

  yield* sheet.eachRow(() => {
    const name = sheet.text('name') ?? ''
    if (sheet.isSwitchedOff) return note('Switched off with #, and left out', name)
    const earlier = byKey.get(spellKey(name))
    const known = earlier ?? findSpell(campaign, name)
    const [school, duration, area] = [text('school'), text('duration'), text('area')]
    const spell = acceptRow(
      spellSchema,
      filledIn({
        id: known && isOwnSpell(known) ? known.id : campaign.nextId(),
        name,
        school: school && schoolNamed(school),
        levels: readClassLevels(sheet),
        domains: sheet.read('domains', readDomains),
        duration: duration && readDurationFormula(duration),
        area: area && readRadiusFormula(area),
      }),
    )
    if (earlier) note('Named in more than one row, where the last counts', name)
    else if (known)
      note(`In place of ${isOwnSpell(known) ? 'your own' : 'the built-in'} spell`, name)
    if (duration && !spell.duration) note('No time can be read from the duration', name)
    if (area && !spell.area) note('No radius can be read from the area', name)
    byKey.set(spellKey(name), spell)
  })
  const spells = [...byKey.values()]
  return {
    put: { spells },
    count: spells.length,
    summary: [
      `${counted(spells.length, 'spell')}.`,
      ...[...notes].map(([heading, names]) => `${heading}: ${quoteAll(names)}.`),
    ],
    preview: spellTable(spells.slice(0, PREVIEW_ROWS)),
  }
}

function readClassLevels(sheet: Sheet): Levels {
  const read = (column: string, prefix = ''): Levels | undefined =>
    sheet.read(column, (text) => {
      const levels = readLevels(prefix + text)
      if (levels || NOTHING.test(text)) return levels
      throw new Refusal(`${quote(text)} is not a level, such as 3 or Sor/Wiz 3, Clr 4.`)
    })
  return read('level') ?? Object.assign({}, ...CLASS_COLUMNS.map((name) => read(name, `${name} `)))
}

export function spellTable(spells: readonly Spell[]): Table {
  return tableOf(spells.map(spellTexts), COLUMNS.spells, [
    'name',
    'level',
    'school',
    'duration',
    'area',
  ])
}
