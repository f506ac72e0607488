export const SHEET_KINDS = ['events', 'people', 'spells'] as const
export type SheetKind = (typeof SHEET_KINDS)[number]

export const SHEET_NOUNS = {
  events: 'an event sheet',
  people: 'a people sheet',
  spells: 'a spell list',
} as const

/** Spell lists may give each of these a column of its own. */
export const CLASS_COLUMNS = (
  'sor,wiz,cleric,druid,ranger,bard,paladin,alchemist,summoner,witch,inquisitor,oracle,' +
  'antipaladin,magus,adept,bloodrager,shaman,psychic,medium,mesmerist,occultist,spiritualist,' +
  'skald,investigator,hunter'
).split(',')

/** In the order in which they are exported. */
export const COLUMNS: Record<SheetKind, string[]> = {
  events: (
    'time,event,who,what,map,x,y,spell level,caster level,school,radius,area,effect,duration,' +
    'target,spells,amount,part,reaction,via,takes,rulings,label,of,repeat,until,skip,note'
  ).split(','),
  people: (
    'name,type,mp,magician,spellcraft,caster level,sense magic,reaction,inured,map,x,y,' +
    'head count,alias,note'
  ).split(','),
  spells: ['name', 'level', 'school', 'domains', 'duration', 'area', ...CLASS_COLUMNS],
}

export const NEEDED_COLUMNS: Record<SheetKind, string[]> = {
  events: ['time', 'event'],
  people: ['name'],
  spells: ['name', 'level'],
}

const OTHER_SPELLINGS: Record<SheetKind, Record<string, string>> = {
  events: { when: 'time', kind: 'event', cl: 'caster level', notes: 'note' },
  people: { cl: 'caster level', notes: 'note' },
  spells: {
    spell: 'name',
    spellname: 'name',
    spelllevel: 'level',
    levels: 'level',
    lvl: 'level',
    domain: 'domains',
    radius: 'area',
    areaofeffect: 'area',
    sorcerer: 'sor',
    wizard: 'wiz',
    clr: 'cleric',
    drd: 'druid',
    rgr: 'ranger',
    brd: 'bard',
    pal: 'paladin',
  },
}

/** Afterglow has no use for these, but only a spell list would have them. */
const SPELL_SIGNS = new Set(['range', 'components', 'castingtime', 'savingthrow', 'subschool'])

/** "Spell Level", "spell_level" and "SpellLevel" are one header. */
export function headerKey(header: string): string {
  return header.toLowerCase().replace(/[^\p{L}\d]/gu, '')
}

const columnsByKey = new Map(
  SHEET_KINDS.map((kind) => [
    kind,
    new Map([
      ...COLUMNS[kind].map((column) => [headerKey(column), column] as const),
      ...Object.entries(OTHER_SPELLINGS[kind]),
    ]),
  ]),
)

export function columnFor(kind: SheetKind, header: string): string | undefined {
  return columnsByKey.get(kind)?.get(headerKey(header))
}

/** How much a row looks like the header of this kind of sheet. */
export function likeness(kind: SheetKind, cells: readonly string[]): number {
  const columns = new Set(cells.flatMap((cell) => columnFor(kind, cell) ?? []))
  const signs = kind === 'spells' ? cells.filter((cell) => SPELL_SIGNS.has(headerKey(cell))) : []
  return columns.size + signs.length
}
