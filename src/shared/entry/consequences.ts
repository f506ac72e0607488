import type { Campaign } from '../campaign/campaign'
import type { Patch } from '../campaign/patch'
import { isOutdated } from '../detection/resolve'
import { sceneIfReachable } from '../investigation/horizon'
import { counted, listed } from '../words'
import type { Condition, Scene } from '../world/scene'
import { worldOf } from '../world/world'

const MOST_NAMED = 3
/** Each costs a look at its own moment, and it is the latest that the table still acts on. */
const SCANS_WATCHED = 6

/** Call it before a patch is applied, and what it gives after, for what the patch did up to now. */
export function watchConsequences(campaign: Campaign, patch: Patch): () => string[] {
  const flagged = (): number[] =>
    [...worldOf(campaign).flags(campaign.now)].flatMap(([id, { at }]) =>
      at > campaign.now ? [] : id,
    )
  const before = sceneIfReachable(campaign, campaign.now)
  if (!before) return () => []
  const known = new Set([...flagged(), ...(patch.put?.events ?? []).map(({ id }) => id)])
  const scans = campaign
    .all('scans')
    .filter(({ at }) => at <= campaign.now)
    .sort((a, b) => b.at - a.at)
    .slice(0, SCANS_WATCHED)
    .filter((scan) => !isOutdated(worldOf(campaign), scan))
  return () => {
    const after = sceneIfReachable(campaign, campaign.now)
    if (!after) return []
    const count = flagged().filter((id) => !known.has(id)).length
    const flags = `${counted(count, 'more event is', 'more events are')} now flagged in the timeline.`
    const changed = scans.filter(
      (scan) => campaign.get('scans', scan.id) === scan && isOutdated(worldOf(campaign), scan),
    )
    const scanners = listed([...new Set(changed.map(({ scanner }) => scanner))])
    const outdated = `That outdates ${changed.length > 1 ? 'scans' : 'a scan'} by ${scanners}.`
    return [
      count > 0 && flags,
      changed.length > 0 && outdated,
      conditionNews(before, after),
    ].filter((one) => typeof one === 'string')
  }
}

/** Who gained or lost a condition between two tellings of one moment, or nothing if nobody did. */
export function conditionNews(before: Scene, after: Scene): string | undefined {
  const news = after.people.flatMap(({ person, conditions, death }) => {
    if (death) return []
    const had = before.presence(person.id)?.conditions ?? []
    const gained = missingFrom(had, conditions)
    if (gained) return `${person.name} now has ${gained.name}.`
    const lost = missingFrom(conditions, had)
    return lost ? `${person.name} no longer has ${lost.name}.` : []
  })
  if (news.length <= MOST_NAMED) return news.join(' ') || undefined
  return `That changes the conditions of ${counted(news.length, 'person', 'people')}.`
}

function missingFrom(these: Condition[], those: Condition[]): Condition | undefined {
  return those.find(({ name }) => these.every((one) => one.name !== name))
}
