import type { Campaign } from '../campaign/campaign'
import type { Moment } from '../campaign/fields'
import type { Unit } from '../campaign/map'
import { settle } from '../numbers'
import type { Band } from '../rules/house-rules'
import { carrierName, readingOf } from './aura'
import type { PartKind } from './part'
import { worldOf } from './world'

export interface AuraReport {
  name: string
  kind: PartKind
  carrier: string | null
  /** These four are null while its carrier is on no map. */
  map: string | null
  unit: Unit | null
  x: number | null
  y: number | null
  twinkles: number
  dc: number
  band: Band
}

export interface PersonReport {
  name: string
  dead?: true
  pool: number
  conditions: { name: string; hp: number; permanent: boolean; heads?: number }[]
}

export function auraReports(campaign: Campaign, moment: Moment): AuraReport[] {
  const { auras, rules } = worldOf(campaign).at(moment)
  return auras.map((aura) => {
    const { spot } = aura
    const map = campaign.get('maps', spot?.map)
    const { twinkles, dc, band } = readingOf([aura], rules)
    return {
      name: aura.part.origin.name,
      kind: aura.kind,
      carrier: carrierName(aura) ?? null,
      map: map?.name ?? null,
      unit: map?.unit ?? null,
      x: map && spot ? settle(spot.x * map.scale) : null,
      y: map && spot ? settle(spot.y * map.scale) : null,
      twinkles: settle(twinkles),
      dc,
      band,
    }
  })
}

export function personReports(campaign: Campaign, moment: Moment): PersonReport[] {
  const { people } = worldOf(campaign).at(moment)
  return people.map(({ person, pool, conditions, death }) => ({
    name: person.name,
    ...(death && { dead: true }),
    pool: settle(pool),
    conditions: conditions.map(({ name, hp, endsAt, heads }) => ({
      name,
      hp,
      permanent: endsAt === undefined,
      ...(heads && { heads }),
    })),
  }))
}
