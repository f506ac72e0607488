import type { Campaign } from '../campaign/campaign'
import type { Id, Moment } from '../campaign/fields'
import type { Reaction } from '../campaign/person'
import { knownAs } from '../detection/resolve'
import { Refusal } from '../refusal'
import { outcomeOf } from '../world/outcome'
import { worldOf } from '../world/world'
import { inWorldDate } from './from-scans'
import type { NewHandout } from './handout'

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

/** A condition's HP is the felt effect, from which players could work out the spell or how far off it was. */
export function witnessCard(
  campaign: Campaign,
  occurrence: { id: Id; at: Moment },
  who: Id,
): NewHandout {
  const event = campaign.get('events', occurrence.id)
  const person = campaign.get('people', who)
  if (!event || !person) throw new Refusal('That event or person is no longer in the campaign.')
  const { witnesses, scene, flag } = outcomeOf(worldOf(campaign), { event, at: occurrence.at })
  const witness = witnesses.find((one) => one.person.id === who)
  const travelled = event.kind === 'magical travel' && event.who === who && !flag
  const gained = (scene.presence(who)?.conditions ?? []).filter(({ endsAt }) =>
    endsAt === undefined ? travelled : witness?.after,
  )
  if (!witness?.feels && gained.length === 0) {
    throw new Refusal(`${person.name} felt nothing of this, so there is nothing to put on a card.`)
  }
  const lasting = travelled ? 'Time alone will not lift it.' : 'It will fade as the days pass.'
  return {
    title: `What ${knownAs(person)} felt`,
    date: inWorldDate(campaign, occurrence.at),
    look: 'parchment',
    picture: 'none',
    findings: [],
    card: {
      account: { text: ACCOUNTS[travelled ? 'travelled' : witness?.feels ? 'felt' : 'met'] },
      conditions: gained.map(({ name, reaction }) => ({
        name,
        text: `${SUFFERINGS[reaction]} ${lasting}`,
      })),
    },
  }
}
