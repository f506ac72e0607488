import { parseTime } from '../calendar/time-text'
import type { Campaign } from '../campaign/campaign'
import type { Id, Moment } from '../campaign/fields'
import { type Occurrence, occurrencesBetween } from '../campaign/occurrences'
import type { Person, Reaction } from '../campaign/person'
import { knownAs } from '../detection/resolve'
import { Refusal } from '../refusal'
import { outcomeOf } from '../world/outcome'
import { worldOf } from '../world/world'
import { inWorldDate } from './from-scans'
import type { NewHandout } from './handout'

type Card = NewHandout['card']

const ACCOUNTS = {
  felt: 'The air draws tight, and something passes through you like a note too low to hear. Somewhere, magic has been loosed.',
  met: 'You have met magic face to face, and it has left its mark on you.',
  travelled: 'You have gone by a road that mortals were not meant to take, and come back changed.',
}

const SUFFERINGS: Record<Reaction, string> = {
  Awe: 'Wonder roots you to the spot. While magic is present, you can do nothing but stare.',
  Fear: 'Your nerve is gone. At the first sign of magic, you want only to be somewhere else.',
  Distrust: 'No good can come of it. You think ill of magic, and of anyone who uses it.',
  Lust: 'You must have more. You hunger for magical lore, for its books and for its treasures.',
}

const FELT_KINDS = ['cast', 'destroy', 'magical travel']

export function witnessCard(
  campaign: Campaign,
  occurrence: { id: Id; at: Moment },
  who: Id,
): NewHandout {
  const event = campaign.get('events', occurrence.id)
  const person = campaign.get('people', who)
  if (!event || !person) throw new Refusal('That event or person is no longer in the campaign.')
  const card = cardOf(campaign, { event, at: occurrence.at }, who)
  if (!card) {
    throw new Refusal(`${person.name} felt nothing of this, so there is nothing to put on a card.`)
  }
  const date = inWorldDate(campaign, occurrence.at)
  return { title: titleFor(person), date, look: 'parchment', picture: 'none', findings: [], card }
}

/**
 * Whether a card tells of something that its witness no longer felt. It names no record, so they
 * and the minute are known only while its title and date are as they were made.
 */
export function isCardOutdated(campaign: Campaign, { title, date, card }: NewHandout): boolean {
  const people = card ? campaign.all('people').filter((person) => titleFor(person) === title) : []
  const from = people.length > 0 ? minuteOf(campaign, date) : undefined
  if (from === undefined || from > campaign.now) return false
  const gist = (told: Card): string =>
    JSON.stringify([told?.account.text, told?.conditions.map(({ text }) => text)])
  return ![...occurrencesBetween(campaign, from, from + campaign.calendar.seconds.minute - 1)]
    .filter(({ event }) => FELT_KINDS.includes(event.kind))
    .some((then) => people.some(({ id }) => gist(cardOf(campaign, then, id)) === gist(card)))
}

function titleFor(person: Person): string {
  return `What ${knownAs(person)} felt`
}

function minuteOf(campaign: Campaign, date: string): Moment | undefined {
  try {
    const moment = parseTime(date.replace(', at ', ' '), campaign.calendar, campaign.now)
    return inWorldDate(campaign, moment) === date ? moment : undefined
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}

/** A condition's HP is the felt effect, from which players could work out the spell or how far off it was. */
function cardOf(campaign: Campaign, { event, at }: Occurrence, who: Id): Card {
  const { witnesses, scene, flag } = outcomeOf(worldOf(campaign), { event, at })
  const witness = witnesses.find((one) => one.person.id === who)
  const travelled = event.kind === 'magical travel' && event.who === who && !flag
  const gained = (scene.presence(who)?.conditions ?? []).filter(({ endsAt }) =>
    endsAt === undefined ? travelled : witness?.after,
  )
  if (!witness?.feels && gained.length === 0) return undefined
  const lasting = travelled ? 'Time alone will not lift it.' : 'It will fade as the days pass.'
  return {
    account: { text: ACCOUNTS[travelled ? 'travelled' : witness?.feels ? 'felt' : 'met'] },
    conditions: gained.map(({ name, reaction }) => ({
      name,
      text: `${SUFFERINGS[reaction]} ${lasting}`,
    })),
  }
}
