import { formatClock, formatDate } from '../calendar/time-text'
import type { Campaign } from '../campaign/campaign'
import { derived } from '../campaign/derived'
import type { Id, Moment } from '../campaign/fields'
import { feetPerCoordinate } from '../campaign/map'
import type { Scan } from '../campaign/scan'
import { describeAura } from '../detection/narration'
import { Refusal } from '../refusal'
import { listed } from '../words'
import type { Finding, Ground, NewHandout } from './handout'

const MOST_SCANS = 200
const MOST_NAMED = 2

/** All of a scan that players may know. */
type KnownScan = Pick<Scan, 'at' | 'scanner' | 'place' | 'facing' | 'range' | 'perception'>

export function handoutOfScans(campaign: Campaign, scans: readonly KnownScan[]): NewHandout {
  const ordered = scans.toSorted((a, b) => a.at - b.at)
  const [first, last] = [ordered[0], ordered.at(-1)]
  if (!first || !last) throw new Refusal('Choose at least one scan.', 'scans')
  if (scans.length > MOST_SCANS) {
    throw new Refusal(`A handout holds up to ${MOST_SCANS} scans. Choose fewer.`, 'scans')
  }
  const names = [...new Set(ordered.map((scan) => scan.scanner))]
  const days = new Set([first, last].map(({ at }) => formatDate(at, campaign.calendar)))
  return {
    title: `What ${names.length > MOST_NAMED ? 'the party' : listed(names)} sensed`,
    date: first.at === last.at ? inWorldDate(campaign, first.at) : [...days].join(' to '),
    look: 'parchment',
    picture: 'players',
    findings: ordered.map((scan) => findingOf(campaign, scan)),
  }
}

export type Finder = Id | 'party'

/** The scans up to now in which one character, or any player's character, found magic. */
export function foundBy(campaign: Campaign, finder: Finder): Scan[] {
  return campaign.all('scans').filter(({ who, at, perception }) => {
    const isTheirs =
      finder === 'party' ? campaign.get('people', who)?.type === 'pc' : who === finder
    return isTheirs && at <= campaign.now && perception.present
  })
}

/** The scans that some handout tells of. A handout names no scan, so they are known by what they say. */
export function handedOut(campaign: Campaign): Set<Id> {
  const gistOf = ({ scanner, date, ground, entries }: Finding): string =>
    JSON.stringify([scanner, date, ground.facing, entries.map(({ text }) => text)])
  const told = new Set(campaign.all('handouts').flatMap(({ findings }) => findings.map(gistOf)))
  const scans = campaign.all('scans').filter((scan) => told.has(gistOf(findingOf(campaign, scan))))
  return new Set(scans.map(({ id }) => id))
}

/** The handouts that tell of a scan which has since been resolved again, with another outcome. */
export const superseded = derived(['scans', 'handouts', 'calendar'], (campaign): Set<Id> => {
  const occasionOf = ({ scanner, date, ground }: Finding): string =>
    JSON.stringify([scanner, date, ground.facing])
  const outcomeOf = (finding: Finding): string =>
    occasionOf(finding) +
    JSON.stringify([
      finding.present,
      finding.entries.map(({ band, live, east, south }) => [band, live, east, south]),
    ])
  const current = campaign.all('scans').map((scan) => findingOf(campaign, scan))
  const [occasions, outcomes] = [new Set(current.map(occasionOf)), new Set(current.map(outcomeOf))]
  const isStale = (finding: Finding): boolean =>
    occasions.has(occasionOf(finding)) && !outcomes.has(outcomeOf(finding))
  const stale = campaign.all('handouts').filter(({ findings }) => findings.some(isStale))
  return new Set(stale.map(({ id }) => id))
})

export function inWorldDate({ calendar }: Campaign, moment: Moment): string {
  return `${formatDate(moment, calendar)}, at ${formatClock(calendar.startOfMinute(moment), calendar)}`
}

function findingOf(campaign: Campaign, scan: KnownScan): Finding {
  const { present, tally, auras } = scan.perception
  const ground = groundOf(campaign, scan)
  return {
    scanner: scan.scanner,
    date: inWorldDate(campaign, scan.at),
    ground,
    present,
    tally,
    entries: auras.map((aura) => {
      const { band, live, east, south } = aura
      return { text: describeAura(aura, ground.unit), band, live, east, south }
    }),
  }
}

function groundOf(campaign: Campaign, { place, range, facing }: KnownScan): Ground {
  const map = campaign.get('maps', place.map)
  if (!map) return { range, facing, unit: 'ft' }
  const feet = feetPerCoordinate(map)
  const { kind, size = 1, offset = { x: 0, y: 0 } } = map.grid ?? {}
  return {
    range,
    facing,
    unit: map.unit,
    grid:
      kind === 'square'
        ? {
            east: ((offset.x - place.x) % size) * feet,
            south: ((offset.y - place.y) % size) * feet,
            side: size * feet,
          }
        : undefined,
    map: {
      image: map.image,
      playerImage: map.playerImage,
      left: -place.x * feet,
      top: -place.y * feet,
      width: map.width * feet,
      height: map.height * feet,
    },
  }
}
