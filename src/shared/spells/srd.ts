import { readDurationFormula, readRadiusFormula } from './formula'
import { readLevels } from './levels'
import type { Spell } from './spell'
import table from './srd-spells.json'

let spells: Spell[] | undefined

/**
 * The table is Open Game Content: see docs/open-game-license.md. Under each school, a line is
 * `name | class levels | domain levels | duration | radius of the area`.
 */
export function builtInSpells(): readonly Spell[] {
  return (spells ??= Object.entries(table.schools)
    .flatMap(([school, lines]) => lines.map((line) => ({ school, cells: line.split('|') })))
    .map(({ school, cells: [name = '', levels = '', domains = '', lasts = '', area = ''] }, i) => ({
      id: -1 - i,
      name: name.trim(),
      school,
      levels: readLevels(levels) ?? {},
      domains: readLevels(domains),
      duration: readDurationFormula(lasts),
      area: readRadiusFormula(area),
    })))
}
