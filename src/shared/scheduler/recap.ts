import { roughDuration } from '../calendar/duration-text'
import { nextOccurrence } from '../calendar/repeat'
import { formatDate, formatMoment } from '../calendar/time-text'
import type { Campaign } from '../campaign/campaign'
import { FURTHEST_MOMENT, type Moment } from '../campaign/fields'
import type { Scan, SummedAura } from '../campaign/scan'
import { labelOfSum } from '../detection/report'
import { markdownText } from '../handouts/markdown'
import { allFinds, cluesAt, findersOf } from '../investigation/clues'
import { sum } from '../numbers'
import { figure, listed } from '../words'
import { suffererName } from '../world/scene'
import { worldOf } from '../world/world'
import { type Announcement, earliest, howOften, type Listing, sizeOf } from './announcement'
import { announceClue, announceEvent, happeningsBetween, passageOf } from './passage'
import { nextEvent } from './steps'

export interface Recap {
  period: string
  sections: (Section & { isPast: boolean })[]
}

type Section = Listing & { title: string; whenEmpty: string }

const MOST_LISTED = 50
const MOST_FINDS = 8

/** What happened from a moment up to now, how things stand, and what the next week holds. */
export function recapOf(campaign: Campaign, since: Moment): Recap {
  const { now, calendar } = campaign
  const past = passageOf(campaign, since, now, MOST_LISTED).topics
  const next = nextEvent(campaign, now)
  const week = Math.min(now + calendar.seconds.week, FURTHEST_MOMENT)
  const ahead = happeningsBetween(campaign, now, week, MOST_LISTED)
  const later = next && next.at > week ? [announceEvent(campaign, next)] : []
  // One that comes again is listed by its event, and its last fade of the week is no deadline.
  const fading = ahead.clue.items
    .filter((item) => !comesAgain(campaign, item))
    .map((item) => ({ ...item, text: `Clue fades: ${item.text}` }))
  const coming = Object.values({ ...ahead, clue: { ...ahead.clue, items: fading } })
  const horizon = later[0]?.at ?? week
  const comingTitle = `What is coming, up to ${formatDate(horizon, calendar)}`

  const behind = [
    section('What happened', 'Nothing.', [past.event, past.feeling, past.reminder]),
    section('Clues that faded unfound', 'None.', [past.clue]),
    section('Conditions that ended', 'None.', [past.condition]),
    section('Magic that ran out', 'None.', [past.expiry, past.lapse]),
  ]
  const standing = [
    section('Clues still to be found', 'None.', [openClues(campaign)]),
    section('Who has a condition', 'Nobody.', [sufferers(campaign)]),
    section('What the party found lately', 'Nothing yet.', [latestFinds(campaign)]),
    section(comingTitle, 'Nothing is planned.', [...coming, { items: later, more: 0 }]),
  ]

  const [from, to] = [since, now].map((moment) => formatMoment(moment, calendar))
  const length = roughDuration(now - since, calendar)
  return {
    period: since < now ? `From ${from} to ${to} (${length})` : `No time has passed. It is ${to}`,
    sections: [...behind, ...standing].map((one) => ({ ...one, isPast: behind.includes(one) })),
  }
}

export function recapMarkdown(campaign: Campaign, { period, sections }: Recap): string {
  const { calendar } = campaign
  const when = (at: Moment): string =>
    markdownText(formatMoment(calendar.startOfMinute(at), calendar))
  const blocks = sections.map(({ title, whenEmpty, items, more }) => {
    const lines = items.map((item) => {
      const often = howOften(item)
      return `- **${item.isOngoing ? 'Since ' : ''}${when(item.at)}** ${markdownText(item.text)}${often ? ` (${often})` : ''}`
    })
    if (more > 0) lines.push(`- and ${figure(more)} more`)
    return `## ${markdownText(title)}\n\n${lines.join('\n') || whenEmpty}`
  })
  const title = `# ${markdownText(campaign.settings.name)}: since last time`
  return `${[title, `${markdownText(period)}.`, ...blocks].join('\n\n')}\n`
}

function comesAgain(campaign: Campaign, { about, at }: Announcement): boolean {
  const { repeat, at: first = 0 } = campaign.get('events', about.id) ?? {}
  return !!repeat && nextOccurrence(first, repeat, at, campaign.calendar) !== undefined
}

function openClues(campaign: Campaign): Listing {
  const { now, calendar, rules } = campaign
  const clues = rules.residue ? cluesAt(campaign, now) : []
  const items = clues.flatMap((clue) => {
    const { reading, deadline, foundBy, byParty } = clue
    if (foundBy || byParty || deadline === undefined) return []
    const plain = announceClue(campaign, clue)
    const left = deadline === Infinity ? '' : `, ${roughDuration(deadline - now, calendar)} left`
    return { ...plain, text: `${plain.text}: DC ${figure(reading.dc)}${left}` }
  })
  return { items, more: 0 }
}

/** Whenever they were made: the game session that found them lies before the page's period. */
function latestFinds(campaign: Campaign): Listing {
  const labelIn = ({ auras }: Scan['sums'], key: string): string =>
    labelOfSum(campaign, auras.find(({ origin }) => origin === key) as SummedAura)
  const items = [...allFinds(campaign)]
    .filter(([, [first]]) => first.at <= campaign.now)
    .sort(([, [a]], [, [b]]) => a.at - b.at)
    .slice(-MOST_FINDS)
    .map(([key, [{ id, at, sums }]]): Announcement => ({
      at,
      text: `${labelIn(sums, key)}: found by ${listed(findersOf(campaign, key, campaign.now))}`,
      times: 1,
      about: { kind: 'scan', id },
    }))
  return { items, more: 0 }
}

function sufferers(campaign: Campaign): Listing {
  const { people } = worldOf(campaign).at(campaign.now)
  const items = people.flatMap(({ person, conditions }) =>
    conditions.map(({ name, hp, since, heads }): Announcement => ({
      at: since,
      isOngoing: true,
      text: `${suffererName(person, heads)}: ${name}, severity ${figure(hp)}`,
      times: 1,
      about: { kind: 'person', id: person.id },
    })),
  )
  return { items, more: 0 }
}

function section(title: string, whenEmpty: string, parts: Listing[]): Section {
  const all = parts.flatMap(({ items }) => items)
  const { items } = earliest(all, MOST_LISTED, (item) => item)
  return { title, whenEmpty, items, more: sum(parts.map(sizeOf)) - items.length }
}
