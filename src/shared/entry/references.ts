import { formatClock } from '../calendar/time-text'
import type { Campaign } from '../campaign/campaign'
import type { EventFields } from '../campaign/event'
import { byTimeThenEntry } from '../campaign/event-order'
import type { Position } from '../campaign/occurrences'
import { figure } from '../words'
import { type Aura, carrierName, strongestFirst } from '../world/aura'
import { partToAbsorb, touches } from '../world/effects/pool'
import { type Origin, originLabel, twinklesOf } from '../world/part'
import { worldOf } from '../world/world'

/** What an event could act on just before it happens, strongest first, each under a label of its own. */
export function referencesFor(
  campaign: Campaign,
  { kind, who, at, id }: Position & Pick<EventFields, 'kind' | 'who'>,
): { value: Aura; label: string }[] {
  const { auras, state } = worldOf(campaign).upTo({ at, id })
  const absorber = state.body(who)
  const fits = ({ part, kind: partKind }: Aura): boolean =>
    kind === 'absorb'
      ? partKind !== 'active' && !!absorber && touches(state, absorber, part)
      : partKind === 'active' && (kind === 'end' || part.origin.event.kind === 'item')

  // An event names an origin's event, a kind of part and a carrier, and takes the strongest that fits.
  const distinct = new Map<string, Aura>()
  for (const aura of auras.filter(fits).sort(strongestFirst)) {
    const key = `${aura.part.origin.event.id} ${aura.kind} ${aura.carrier?.id}`
    if (!distinct.has(key)) distinct.set(key, aura)
  }
  const names = namesApart(campaign, [...distinct.values()])
  return [...distinct.values()].map((aura) => {
    const carrier = carrierName(aura)
    const where = `${aura.kind === 'active' ? '' : `, ${aura.kind}`}${carrier ? ` on ${carrier}` : ''}`
    return {
      value: aura,
      label: `${names.get(aura.part.origin)}${where} (${figure(aura.twinkles)})`,
    }
  })
}

/** All that an absorbing, a spending or a buying down could take, once it says whose and of what. */
export function amountAvailable(
  campaign: Campaign,
  draft: Position & Partial<EventFields>,
): number | undefined {
  const { kind, who, what, at } = draft
  if (who === undefined) return undefined
  const scene = worldOf(campaign).upTo(draft)
  const body = scene.state.body(who)
  if (kind === 'spend') return scene.presence(who)?.pool
  if (kind === 'buy down') return body?.permanent?.hp ?? 0
  if (!body || what === undefined) return undefined
  const part = partToAbsorb(scene.state, { ...draft, kind: 'absorb', who, what }, body)
  return part && twinklesOf(part, at, campaign.rules)
}

/** Namesakes are numbered in the order in which they arose, and say whose they are and when. */
export function namesApart(campaign: Campaign, auras: Aura[]): Map<Origin, string> {
  const origins = [...new Set(auras.map(({ part }) => part.origin))]
  const namesakes = new Map<string, Origin[]>()
  for (const origin of origins.sort((a, b) => byTimeThenEntry(a.event, b.event))) {
    const group = namesakes.get(originLabel(origin)) ?? []
    namesakes.set(originLabel(origin), group)
    group.push(origin)
  }
  const names = new Map<Origin, string>()
  for (const [name, group] of namesakes) {
    group.forEach((origin, index) => {
      const maker = campaign.get('people', origin.event.who)?.name
      const whose = [maker, formatClock(origin.at, campaign.calendar)].filter(Boolean).join(' ')
      names.set(origin, group.length > 1 ? `${name} #${index + 1}, ${whose}` : name)
    })
  }
  return names
}
