import type { Campaign } from '@shared/campaign/campaign'
import type { Id } from '@shared/campaign/fields'
import type { Change } from '@shared/campaign/patch'
import type { ScanRequest } from '@shared/campaign/scan'
import { resolveScan } from '@shared/detection/resolve'
import { DETECT_MAGIC } from '@shared/detection/survey'
import { draftCasting } from '@shared/entry/castings'
import { acceptEvent } from '@shared/entry/logging'
import { worldOf } from '@shared/world/world'

/** Records a scan under an id, or resolves the one that has it again. */
export function recordScan(
  campaign: Campaign,
  id: Id,
  request: ScanRequest,
  logsCasting = false,
): Change {
  const scan = { ...resolveScan(worldOf(campaign), { ...request, id }), id }
  const name = campaign.get('people', request.who)?.name
  const casting = (): object => ({
    ...draftCasting(campaign, request.who, DETECT_MAGIC),
    id: campaign.nextId(),
    at: request.at,
    target: request.who,
    duration: request.rounds * campaign.calendar.seconds.round,
  })
  const events = logsCasting ? [acceptEvent(casting())] : undefined
  return { label: `${name}’s Detect Magic`, patch: { put: { scans: [scan], events } } }
}
