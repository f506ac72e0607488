import { Refusal } from '../refusal'
import { listed } from '../words'
import type { Calendar } from './calendar'
import { plain } from './typed-text'

interface Named {
  name: string
  abbreviation?: string
}

/** Finds one of a list by its name, either side of its brackets, its abbreviation or its start. */
export class Names {
  /** Each item's spellings, best first. */
  private readonly spellings: string[][]
  private readonly shortest: (string | undefined)[]

  constructor(private readonly items: readonly Named[]) {
    this.spellings = items.map(({ name, abbreviation = '' }) => {
      const inside = /\((.*)\)/.exec(name)?.[1] ?? ''
      return [name, outsideBrackets(name), inside, abbreviation].map(bare)
    })
    this.shortest = items.map(({ name }, index) =>
      [outsideBrackets(name), name].find((text) => String(this.matches(text)) === String(index)),
    )
  }

  /** Refuses text that fits several equally well. */
  find(text: string): number | undefined {
    const found = this.matches(text)
    if (found.length < 2) return found[0]
    const names = found.slice(0, 5).map((index) => `${this.items[index]?.name} (${index + 1})`)
    throw new Refusal(`“${text}” fits ${listed(names)}. Give the full name, or its number.`)
  }

  /** The shortest name that reads back as this item, where it has one. */
  written(index: number): string | undefined {
    return this.shortest[index]
  }

  private matches(text: string): number[] {
    const key = bare(text)
    if (!key) return []
    const tests = [0, 1, 2, 3].map((rank) => (spellings: string[]) => spellings[rank] === key)
    if (/^\D{2,}$/.test(key)) tests.push((all) => all.some((name) => name.startsWith(key)))
    for (const test of tests) {
      const found = this.spellings.flatMap((spellings, index) => (test(spellings) ? [index] : []))
      if (found.length > 0) return found
    }
    return []
  }
}

function outsideBrackets(name: string): string {
  return name.replace(/ ?\(.*\)/, '').trim()
}

/** Without the words and marks that may stand around a name in a date. */
function bare(text: string): string {
  return plain(text)
    .replace(/[,./-]/g, ' ')
    .replace(/ +/g, ' ')
    .trim()
    .replace(/^(of )?(the )?/, '')
}

type CalendarNames = Record<'months' | 'weekdays' | 'moons', Names>
const known = new WeakMap<Calendar, CalendarNames>()

export function namesOf(calendar: Calendar): CalendarNames {
  let names = known.get(calendar)
  if (!names) {
    const { months, week, moons } = calendar.definition
    const weekdays = new Names(week.days.map((name) => ({ name })))
    known.set(calendar, (names = { months: new Names(months), weekdays, moons: new Names(moons) }))
  }
  return names
}
