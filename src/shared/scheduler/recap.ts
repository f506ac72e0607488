import { roughDuration } from '../calendar/duration-text'
import { formatMoment } from '../calendar/time-text'
import type { Campaign } from '../campaign/campaign'
import { FURTHEST_MOMENT, type Moment } from '../campaign/fields'
import { markdownText } from '../handouts/markdown'
import { sum } from '../numbers'
import { figure } from '../words'
import { earliest, howOften, type Listing, sizeOf } from './announcement'
import { announceEvent, passageOf } from './passage'
import { nextEvent } from './steps'

export interface Recap {
  period: string
  sections: (Listing & { title: string; whenEmpty: string })[]
}

const MOST_LISTED = 50

/** What happened from a moment up to now, and what the next week holds. */
export function recapOf(campaign: Campaign, since: Moment): Recap {
  const { now, calendar } = campaign
  const past = passageOf(campaign, since, now, MOST_LISTED).topics
  const next = nextEvent(campaign, now)
  const week = Math.min(now + calendar.seconds.week, FURTHEST_MOMENT)
  const ahead = passageOf(campaign, now, week, MOST_LISTED).topics
  const later = next && next.at > week ? [announceEvent(campaign, next)] : []
  const fading = ahead.clue.items.map((item) => ({ ...item, text: `Clue fades: ${item.text}` }))
  const coming = Object.values({ ...ahead, clue: { ...ahead.clue, items: fading } })

  const [from, to] = [since, now].map((moment) => formatMoment(moment, calendar))
  const length = roughDuration(now - since, calendar)
  return {
    period: since < now ? `From ${from} to ${to} (${length})` : `No time has passed. It is ${to}`,
    sections: [
      section('What happened', 'Nothing.', [past.event, past.reminder]),
      section('Clues that faded unfound', 'None.', [past.clue]),
      section('Conditions that ended', 'None.', [past.condition]),
      section('Magic that ran out', 'None.', [past.expiry, past.lapse]),
      section('What is coming', 'Nothing is planned.', [...coming, { items: later, more: 0 }]),
    ],
  }
}

export function recapMarkdown(campaign: Campaign, { period, sections }: Recap): string {
  const when = (at: Moment): string => markdownText(formatMoment(at, campaign.calendar))
  const blocks = sections.map(({ title, whenEmpty, items, more }) => {
    const lines = items.map((item) => {
      const often = howOften(item)
      return `- **${when(item.at)}** ${markdownText(item.text)}${often ? ` (${often})` : ''}`
    })
    if (more > 0) lines.push(`- and ${figure(more)} more`)
    return `## ${title}\n\n${lines.join('\n') || whenEmpty}`
  })
  const title = `# ${markdownText(campaign.settings.name)}: since last time`
  return `${[title, `${markdownText(period)}.`, ...blocks].join('\n\n')}\n`
}

function section(title: string, whenEmpty: string, parts: Listing[]): Recap['sections'][number] {
  const all = parts.flatMap(({ items }) => items)
  const { items } = earliest(all, MOST_LISTED, (item) => item)
  return { title, whenEmpty, items, more: sum(parts.map(sizeOf)) - items.length }
}
