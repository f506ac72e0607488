import type { Campaign } from '../campaign/campaign'
import type { Moment, Place } from '../campaign/fields'
import type { Person } from '../campaign/person'
import type { Learnable } from '../campaign/scan'
import { type Candidate, secretsOf, survey } from '../detection/survey'
import { Refusal } from '../refusal'
import { spellcraftChance } from '../rules/check'
import { strongestFirst } from '../world/aura'
import { Scene } from '../world/scene'
import { worldOf } from '../world/world'
import { playerCharacters } from './findable'

/** Chances are from 0 to 1. */
export interface Odds {
  madeOut: number
  secrets: Map<Learnable, number>
}

export interface Arrival {
  /** Each player character, with their chance of sensing that any magic is present. */
  party: { person: Person; senses: number }[]
  /** Strongest first. `odds` follows `party`, with nothing for one whose scan leaves it out. */
  finds: (Candidate & { odds: (Odds | undefined)[] })[]
}

/** What each player character could find if they all stood at a place and turned about. */
export function ifPartyArrives(campaign: Campaign, place: Place, moment: Moment): Arrival {
  const state = worldOf(campaign).at(moment).state.copy()
  const spot = state.stage.atlas.locate(place)
  if (!spot) throw new Refusal('That place’s map has been deleted. Choose another place.')
  for (const body of state.bodies) if (body.person.type === 'pc' && !body.death) body.spot = spot
  const scene = new Scene(state)

  const finds = new Map<string, Arrival['finds'][number]>()
  const party = playerCharacters(campaign, moment).map((person, seat, all) => {
    const chance = (dc: number): number => spellcraftChance(person.spellcraft, dc)
    const { candidates, sum } = survey(scene, { who: person.id, include: {} })
    for (const candidate of candidates) {
      const find = finds.get(candidate.key) ?? { ...candidate, odds: all.map(() => undefined) }
      const secrets = [...secretsOf(candidate, scene.rules)]
      find.odds[seat] = {
        madeOut: chance(candidate.reading.dc),
        secrets: new Map(secrets.map(([secret, dc]) => [secret, chance(dc)])),
      }
      finds.set(candidate.key, find)
    }
    return { person, senses: sum ? chance(sum.dc) : 0 }
  })
  return { party, finds: [...finds.values()].sort((a, b) => strongestFirst(a.aura, b.aura)) }
}
