import type { Campaign } from '../campaign/campaign'
import type { GameEvent } from '../campaign/event'
import type { Id, Moment } from '../campaign/fields'
import type { GameMap } from '../campaign/map'
import type { Patch } from '../campaign/patch'
import type { Person } from '../campaign/person'
import type { Settings } from '../campaign/settings'
import type { Flag } from './effects/effect'

/** The fields that no effect depends on. Any other, a new one included, calls for a whole replay. */
const IDLE = {
  people: ['name', 'alias', 'note', 'spellcraft', 'casterLevel', 'headCount'],
  maps: ['name', 'image', 'playerImage', 'grid', 'scaleIsGuess'],
  settings: ['name', 'isSample'],
} satisfies { people: (keyof Person)[]; maps: (keyof GameMap)[]; settings: (keyof Settings)[] }

export const hasEffect = (event: GameEvent): boolean => event.kind !== 'note'

/** The first moment that a patch, just applied, can have changed: Infinity if it changed none. */
export function earliestAffected(
  campaign: Campaign,
  patch: Patch,
  inverse: Patch,
  flags: ReadonlyMap<Id, Flag>,
): Moment {
  if (changesStage(campaign, inverse)) return -Infinity
  let earliest = Infinity
  for (const { put } of [patch, inverse]) {
    for (const event of put?.events ?? []) {
      if (event.at < earliest && hasEffect(event)) earliest = event.at
    }
  }
  for (const before of inverse.put?.people ?? []) {
    if (campaign.get('people', before.id)?.name === before.name) continue
    earliest = Math.min(earliest, firstMention(campaign, before, flags))
  }
  return earliest
}

function changesStage(campaign: Campaign, { set, put, remove }: Patch): boolean {
  if (set?.rules || set?.calendar) return true
  if (set?.settings && differ(set.settings, campaign.settings, IDLE.settings)) return true
  return (['people', 'maps'] as const).some(
    (table) =>
      remove?.[table] ??
      put?.[table]?.some((before) => differ(before, campaign.get(table, before.id), IDLE[table])),
  )
}

function differ(before: object, after: object | undefined, idle: readonly string[]): boolean {
  const gist = (record: object): string =>
    JSON.stringify(
      Object.entries(record)
        .filter(([field, value]) => value !== undefined && !idle.includes(field))
        .sort(),
    )
  return !after || gist(before) !== gist(after)
}

/** A replay copies a person's name into flags, and onto a creature's aura. */
function firstMention(
  campaign: Campaign,
  { id, name }: Person,
  flags: ReadonlyMap<Id, Flag>,
): Moment {
  const aura = campaign.orderedEvents.find(({ kind, who }) => kind === 'creature' && who === id)
  let first = aura?.at ?? Infinity
  for (const { at, message } of flags.values()) if (at < first && message.includes(name)) first = at
  return first
}
