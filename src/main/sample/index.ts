import { CALENDAR_PRESETS } from '@shared/calendar/presets'
import { Campaign } from '@shared/campaign/campaign'
import { blankMap, type GameMap } from '@shared/campaign/map'
import type { Patch } from '@shared/campaign/patch'
import { HOME_PLANE } from '@shared/campaign/settings'
import type { StoredImage } from '@shared/contract'
import { handoutOfScans } from '@shared/handouts/from-scans'
import type { Spell } from '@shared/spells/spell'
import manorArt from '../../../resources/sample/manor.svg?raw'
import townArt from '../../../resources/sample/town.svg?raw'
import { inTown, MANOR, people, TOWN } from './people'
import { evening, events, firstScan } from './story'

const SECRETS = /<g id="secrets">.*?<\/g>/s
const ASTRAL_PLANE = 'Astral Plane'

/** Below every event's id, which is how the hints tell it from the GM's own. */
const HANDOUT = 31

const silverRoad: GameMap = {
  ...blankMap(3, 'The Silver Road'),
  grid: { kind: 'hex-rows', size: 10 },
  plane: ASTRAL_PLANE,
}

const ownSpell: Spell = { id: 30, name: 'Marsh Light', school: 'Illusion', levels: { Wiz: 2 } }

/** `addImage` stores a picture in the new campaign's folder. */
export async function sampleCampaign(
  addImage: (bytes: Uint8Array) => Promise<StoredImage>,
): Promise<Patch> {
  const store = async (svg: string): Promise<string> => (await addImage(Buffer.from(svg))).asset
  const manor: GameMap = {
    id: MANOR,
    name: 'Thornfield House',
    ...{ width: 2400, height: 1600, unit: 'ft', scale: 0.1 },
    image: await store(manorArt),
    playerImage: await store(manorArt.replace(SECRETS, '')),
    parent: inTown(1580, 540),
  }
  const town: GameMap = {
    id: TOWN,
    name: 'Scima',
    ...{ width: 2000, height: 1400, unit: 'ft', scale: 2 },
    image: await store(townArt),
  }
  const hearth = CALENDAR_PRESETS.find(({ definition }) => definition.name === 'Hearth Reckoning')
  const campaign = new Campaign({
    set: {
      settings: {
        name: 'Death at Thornfield',
        seed: 812,
        planeNeighbours: [[HOME_PLANE, ASTRAL_PLANE]],
        isSample: true,
      },
      ...(hearth && {
        calendar: { ...hearth.definition, start: { year: 812, month: 14, day: 12 } },
      }),
      // The first game session stopped at dinner, so “Since last time” tells of the crime.
      clock: { now: evening(9, 0), session: { number: 2, since: evening(7, 30) } },
    },
    put: { maps: [manor, town, silverRoad], people, events, spells: [ownSpell] },
  })
  const scan = firstScan(campaign)
  // Only a window can cut a picture from the map, which it does when the GM chooses one.
  const handout = { ...handoutOfScans(campaign, [scan]), id: HANDOUT, picture: 'diagram' } as const
  campaign.apply({ put: { scans: [scan], handouts: [handout] } })
  return campaign.snapshot()
}
