import { useCampaignStore } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import { dismiss, notify, toasts } from '@renderer/ui/toasts'
import type { Campaign } from '@shared/campaign/campaign'
import { putChange } from '@shared/campaign/changes'
import type { Id, Moment } from '@shared/campaign/fields'
import { handoutOfScans } from '@shared/handouts/from-scans'
import type { NewHandout } from '@shared/handouts/handout'
import { witnessCard } from '@shared/handouts/witness-card'
import { withCrops } from './crop'
import { shown } from './shown'

const WAITING = 'Cutting out the handout’s map…'
const NOTICEABLE_WAIT = 500
/** A second click while a large map is being cut must not make a second handout. */
let isMaking = false

/** Keeps a handout of these scans, and shows it in the handouts view. */
export function makeScanHandout(scanIds: Id[]): Promise<void> {
  return keepAndShow('Make a handout', (campaign) => {
    const scans = scanIds.flatMap((id) => campaign.get('scans', id) ?? [])
    return withCrops(handoutOfScans(campaign, scans))
  })
}

/** Keeps a card of what a person felt, and shows it in the handouts view. */
export function makeWitnessCard(occurrence: { id: Id; at: Moment }, person: Id): Promise<void> {
  return keepAndShow('Make a witness card', (campaign) => witnessCard(campaign, occurrence, person))
}

async function keepAndShow(
  label: string,
  make: (campaign: Campaign) => NewHandout | Promise<NewHandout>,
): Promise<void> {
  const store = useCampaignStore()
  const view = useViewStore()
  const { campaign, folder } = store
  if (!campaign || isMaking) return
  const handout = await patiently(() => make(campaign))
  if (store.folder !== folder) return
  let id: Id | undefined
  await store.commit((latest) => {
    id = latest.nextId()
    return putChange(label, 'handouts', { ...handout, id })
  })
  shown.value = id
  view.select()
  view.name = 'handouts'
}

async function patiently(make: () => NewHandout | Promise<NewHandout>): Promise<NewHandout> {
  isMaking = true
  const timer = setTimeout(() => notify(WAITING), NOTICEABLE_WAIT)
  try {
    return await make()
  } finally {
    clearTimeout(timer)
    for (const { id, message } of toasts.value) if (message === WAITING) dismiss(id)
    isMaking = false
  }
}
