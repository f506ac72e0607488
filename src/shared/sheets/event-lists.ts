import type { Ruling } from '../campaign/event'
import type { Place } from '../campaign/fields'
import { REACTIONS } from '../campaign/person'
import { Refusal } from '../refusal'
import { nameKey } from '../words'
import { quote } from './header'
import type { Roster } from './roster'

/** The cells here hold one entry a line, because a name may hold any other separator. */
function readLines<T>(
  text: string,
  read: (name: string, rest: string) => T | undefined,
  example: string,
): T[] {
  return text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => {
      const colon = line.lastIndexOf(':')
      const entry = colon > 0 && read(line.slice(0, colon).trim(), line.slice(colon + 1).trim())
      if (entry) return entry
      throw new Refusal(`${quote(line)} cannot be read. Write one to a line, such as ${example}.`)
    })
}

function writeLine(name: string, parts: (string | number | false)[]): string {
  return `${name.replace(/\s+/g, ' ')}: ${parts.filter((part) => part !== false).join(', ')}`.trim()
}

export function readWaypoints(text: string, roster: Roster): Place[] {
  const read = (map: string, rest: string): Place | undefined => {
    const [x = NaN, y = NaN, ...more] = rest.split(/,\s*|\s+/).map(Number.parseFloat)
    return Number.isNaN(x + y) || more.length > 0
      ? undefined
      : roster.place(roster.mapId(map), x, y)
  }
  return readLines(text, read, '“Manor: 120, 45.5”')
}

export function writeWaypoints(via: readonly Place[], roster: Roster): string {
  return via
    .map((place) => roster.placeCells(place))
    .map(({ map, x, y }) => writeLine(map, [x, y]))
    .join('\n')
}

export function readRulings(text: string, roster: Roster): Ruling[] {
  const read = (name: string, rest: string): Ruling | undefined => {
    const parts = rest.split(',').map(nameKey).filter(Boolean).map(readRulingPart)
    return parts.includes(undefined)
      ? undefined
      : Object.assign({ who: roster.personId(name) }, ...parts)
  }
  return readLines(text, read, '“Odo: roll 12, feels, Fear, 5 HP”')
}

function readRulingPart(part: string): Partial<Ruling> | undefined {
  if (/^roll \d+$/.test(part)) return { roll: Number(part.slice('roll '.length)) }
  if (/^\d+ ?hp$/.test(part)) return { hp: Number.parseInt(part) }
  if (part === 'feels' || part === 'feels nothing') return { feels: part === 'feels' }
  if (part === 'no condition') return { condition: 'none' }
  const condition = REACTIONS.find((reaction) => nameKey(reaction) === part)
  return condition && { condition }
}

export function writeRulings(rulings: readonly Ruling[], roster: Roster): string {
  return rulings
    .map(({ who, roll, feels, condition, hp }) =>
      writeLine(roster.personName(who), [
        roll !== undefined && `roll ${roll}`,
        feels !== undefined && (feels ? 'feels' : 'feels nothing'),
        condition !== undefined && (condition === 'none' ? 'no condition' : condition),
        hp !== undefined && `${hp} HP`,
      ]),
    )
    .join('\n')
}
