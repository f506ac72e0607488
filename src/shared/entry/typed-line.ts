import { parseTime } from '../calendar/time-text'
import type { Campaign } from '../campaign/campaign'
import type { Id, Moment } from '../campaign/fields'
import type { Person } from '../campaign/person'
import { Refusal } from '../refusal'
import { allSpells, spellKey } from '../spells/spell-book'
import { type CastDraft, draftCasting, knownCastings } from './castings'
import { matching, wordsOf } from './name-match'
import { splitOffSchedule } from './typed-schedule'

const MOST_WORDS = 24
const MOST_READINGS = 6
const LEVELS = /\s(?:(\d+)\s*[x×]\s*(\d+)|cl\s*(\d+))(?=\s|$)/i

/** Spells whose names fit what was typed, those that this caster has cast coming first. */
export function spellNamesFor(campaign: Campaign, who: Id | undefined, text: string): string[] {
  const known = knownCastings(campaign, who).map((cast) => cast.what)
  const keys = new Set(known.map(spellKey))
  const others = allSpells(campaign).flatMap(({ name }) => (keys.has(spellKey(name)) ? [] : name))
  return text.trim() ? matching([...known, ...others], String, text) : known
}

/** One casting that a line may mean. */
export interface Reading {
  draft: CastDraft
  /** What was typed for the spell, which may be nothing. */
  typed: string
  /** The spell is in the list, or has been cast by this caster. */
  isKnown: boolean
  /** The line has more than names in it: “casts”, a target, levels or a time. */
  isExplicit: boolean
}

/**
 * The castings that a line may mean, likeliest first. A line is
 * `CASTER [casts] SPELL [on TARGET] [in WHEREVER] [5x9 | cl 9] [TIME] [every …]`, and any name may be cut short.
 */
export function readCastings(campaign: Campaign, line: string, moment: Moment): Reading[] {
  const [levels, spellLevel, casterLevel, casterLevelAlone] = LEVELS.exec(line) ?? []
  const all = line.replace(LEVELS, '').trim().split(/\s+/)
  if (all.length > MOST_WORDS) return []
  const {
    rest: once,
    repeatFrom,
    first,
  } = splitOffSchedule(all.join(' '), campaign.calendar, moment)
  const typed = once.split(' ')
  const level = casterLevel ?? casterLevelAlone
  const people = campaign.all('people').sort((a, b) => Number(b.magician) - Number(a.magician))

  function readingsOf(words: string[], at = first): Reading[] {
    const repeat = repeatFrom?.(at ?? moment)
    const readings: Reading[] = []
    let unlisted: Reading | undefined
    for (let taken = words.length; taken > 0 && readings.length < MOST_READINGS; taken--) {
      const said = words.slice(taken).join(' ')
      const rest = said.replace(/^casts?( |$)/i, '')
      for (const caster of peopleCalled(people, words.slice(0, taken).join(' ')).slice(0, 3)) {
        const { spell, target, note } =
          splitOffRemarks(campaign, people, caster, rest, spellLevel) ??
          splitOffTarget(people, caster, rest)
        const isExplicit = !!levels || !!target || !!note || at !== undefined || rest !== said
        const reading = (what: string, isKnown = true): Reading => {
          const draft = {
            ...draftCasting(campaign, caster.id, what, level ? Number(level) : undefined),
            ...(spellLevel && { spellLevel: Number(spellLevel) }),
            // Cast on something that is no person here, a buff is not the caster's own.
            ...((target ?? /(^| )on /i.test(note ?? '')) && { target: target?.id }),
            ...(note && { note }),
            ...(repeat && { repeat }),
            at: at ?? moment,
          }
          return { draft, typed: spell, isKnown, isExplicit }
        }
        if (spell) unlisted ??= reading(titleCased(spell), false)
        const isNew = (what: string): boolean =>
          !readings.some(({ draft }) => draft.who === caster.id && draft.what === what)
        const names = spellNamesFor(campaign, caster.id, spell).filter(isNew)
        readings.push(
          ...names.slice(0, MOST_READINGS - readings.length).map((name) => reading(name)),
        )
      }
    }
    return readings.length === 0 && unlisted ? [unlisted] : readings
  }

  const { words, at } = splitOffTime(campaign, typed, moment)
  // A last word such as “dawn” belongs to a spell if one has it.
  const untimed = words.length === typed.length - 1 ? readingsOf(typed) : []
  return untimed[0]?.isKnown && !untimed[0].draft.note ? untimed : readingsOf(words, at)
}

function peopleCalled(people: Person[], text: string): Person[] {
  return matching(people, (person) => person.name, text)
}

function splitOffTime(
  campaign: Campaign,
  words: string[],
  moment: Moment,
): { words: string[]; at?: Moment } {
  for (let start = 1; start < words.length; start++) {
    if (/^(of|the)$/i.test(words[start - 1] ?? '')) continue
    const text = words
      .slice(start)
      .join(' ')
      .replace(/^(at|on) /i, '')
    try {
      return { words: words.slice(0, start), at: parseTime(text, campaign.calendar, moment) }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
    }
  }
  return { words }
}

interface Casting {
  spell: string
  target?: Person
  note?: string
}

/** For a known spell with more after it, such as “at Odo” or “in the crypt”. */
function splitOffRemarks(
  campaign: Campaign,
  people: Person[],
  caster: Person,
  text: string,
  level?: string,
): Casting | undefined {
  const clauses = text.split(/ (?=(?:in|at|on) )/i)
  if (clauses.length === 1 || spellNamesFor(campaign, caster.id, text).length > 0) return undefined
  for (let taken = clauses.length - 1; taken > 0; taken--) {
    const spell = clauses.slice(0, taken).join(' ')
    const [name] = spellNamesFor(campaign, caster.id, spell)
    // “Fire in the Sky” is no Fireball, and “Light in the Dark 4x9” no cantrip.
    const words = wordsOf(spell)
    if (!name || (words.length === 1 && words[0] !== wordsOf(name).join(' '))) continue
    if (level && Number(level) !== draftCasting(campaign, caster.id, name).spellLevel) continue
    const remarks = clauses.slice(taken)
    const named = (remark: string): Person | undefined =>
      targetCalled(people, caster, /^(?:at|on) (.+)/i.exec(remark)?.[1] ?? '')
    const aim = remarks.find(named)
    const note = remarks.filter((remark) => remark !== aim).join(' ')
    return { spell, target: named(aim ?? ''), note }
  }
  return undefined
}

function targetCalled(people: Person[], caster: Person, name: string): Person | undefined {
  return /^(me|(him|her|them|it)?self)$/i.test(name) ? caster : peopleCalled(people, name)[0]
}

function splitOffTarget(people: Person[], caster: Person, text: string): Casting {
  const [, spell, name] = /^(.+) on (.+)$/i.exec(text) ?? []
  if (!spell || !name) return { spell: text }
  const target = targetCalled(people, caster, name)
  return target ? { spell, target } : { spell: text }
}

export function titleCased(text: string): string {
  return text.replace(/(?<=^|\s)(?!(?:of|the|to|and|on|in|at) )\p{Ll}/gu, (letter) =>
    letter.toUpperCase(),
  )
}
