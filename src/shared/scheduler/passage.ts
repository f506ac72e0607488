import type { Calendar } from '../calendar/calendar'
import { nextOccurrence } from '../calendar/repeat'
import { shortDate } from '../calendar/time-text'
import type { Campaign } from '../campaign/campaign'
import { describeEvent } from '../campaign/event-words'
import type { Moment } from '../campaign/fields'
import { firstOccurrences, type Occurrence } from '../campaign/occurrences'
import type { Clue } from '../investigation/clues'
import { cluesLostBetween } from '../investigation/lost'
import { castingMapName } from '../investigation/timeline/filter'
import { describePartyMove, foldedAmong, isPartyMove } from '../investigation/timeline/party-moves'
import { worldOf } from '../world/world'
import { type Announcement, earliest, type Listing, type Topic } from './announcement'
import { endingsBetween } from './endings'
import { feelingsBetween } from './feelings'

/** All that comes about after `from` and up to `to`. */
export interface Passage {
  from: Moment
  to: Moment
  topics: Record<Topic, Listing>
}

/** Repeats that follow the calendar are counted one by one, up to this many. */
const MOST_COUNTED = 1000

/** Lists up to `limit` things on each topic, and counts the rest. */
export function passageOf(campaign: Campaign, from: Moment, to: Moment, limit: number): Passage {
  const happenings = happeningsBetween(campaign, from, to, limit)
  return {
    from,
    to,
    topics: { ...happenings, feeling: feelingsBetween(campaign, from, to, limit) },
  }
}

/** A passage without what the party feels, which is dear to work out and no part of a forecast. */
export function happeningsBetween(
  campaign: Campaign,
  from: Moment,
  to: Moment,
  limit: number,
): Omit<Passage['topics'], 'feeling'> {
  const endings = endingsBetween(campaign, from, to)
  const ended = (ending: keyof typeof endings): Listing =>
    earliest([...endings[ending].values()], limit, (announcement) => announcement)

  const flags = worldOf(campaign).flags(to)
  const announce = (first: Occurrence): Announcement => {
    const plain = announceEvent(campaign, first)
    const flag = flags.get(first.event.id)
    const text = flag?.at === first.at ? `${plain.text}. ${flag.message}` : plain.text
    return { ...plain, text, ...timesUpTo(first, to, campaign.calendar) }
  }
  const firsts = foldedAmong(campaign, firstOccurrences(campaign, from, to))
  const isNote = ({ event }: Occurrence): boolean => event.kind === 'note'
  return {
    clue: cluesAtStake(campaign, from, to, limit),
    reminder: earliest(firsts.filter(isNote), limit, announce),
    condition: ended('condition'),
    expiry: ended('expiry'),
    lapse: ended('lapse'),
    event: earliest(
      firsts.filter((first) => !isNote(first)),
      limit,
      announce,
    ),
  }
}

export function announceEvent(campaign: Campaign, { event, at }: Occurrence): Announcement {
  if (isPartyMove(event)) {
    const about = { kind: 'party-move', id: event.id } as const
    return { at, text: describePartyMove(campaign, event), times: 1, about }
  }
  const about = { kind: 'event', id: event.id, at } as const
  const map = castingMapName(campaign, event, at)
  return { at, text: describeEvent(campaign, event) + (map ? ` in ${map}` : ''), times: 1, about }
}

export function announceClue(campaign: Campaign, { origin, onMaker }: Clue): Announcement {
  const { event, name, at } = origin
  const who = campaign.get('people', event.who)?.name
  const plain = who && who !== name ? `${name} (${who})` : name
  const text = onMaker ? `${name}, clinging to ${who}` : plain
  return { at, text, times: 1, about: { kind: 'event', id: event.id, at } }
}

/** The clues that nobody has found and that this time would lose, but for the party's own doings. */
export function cluesAtStake(campaign: Campaign, from: Moment, to: Moment, limit: number): Listing {
  const { clues, more } = cluesLostBetween(campaign, from, to, limit)
  const items = clues
    .filter(({ byParty }) => !byParty)
    .map((clue) => {
      const { origin, onMaker, deadline = from } = clue
      const plain = announceClue(campaign, clue)
      const which =
        origin.event.repeat && !onMaker
          ? `, each time up to ${shortDate(origin.at, campaign.calendar)}`
          : ''
      return { ...plain, text: plain.text + which, at: Math.min(deadline + 1, to) }
    })
  // The party's own come last, so once one shows, the rest are theirs too.
  return { items: items.sort((a, b) => a.at - b.at), more: items.length < clues.length ? 0 : more }
}

function timesUpTo(
  { event: { at: first, repeat }, at }: Occurrence,
  to: Moment,
  calendar: Calendar,
): Pick<Announcement, 'times' | 'orMore'> {
  if (!repeat) return { times: 1 }
  const last = Math.min(to, repeat.until ?? to)
  if (repeat.rule.kind === 'interval') {
    const { seconds } = repeat.rule
    const skipped = [...new Set(repeat.skip)].filter(
      (moment) => moment > at && moment <= last && (moment - at) % seconds === 0,
    )
    return { times: Math.floor((last - at) / seconds) + 1 - skipped.length }
  }
  let times = 0
  for (let next: Moment | undefined = at; next !== undefined && next <= last; times++) {
    if (times === MOST_COUNTED) return { times, orMore: true }
    next = nextOccurrence(first, repeat, next + 1, calendar)
  }
  return { times }
}
