import { useCampaignStore } from '@renderer/stores/campaign'
import { notifyUndoably } from '@renderer/stores/editing'
import type { EventDraft, Selection } from '@renderer/stores/selection'
import { asUnfinished } from '@renderer/stores/unfinished'
import { useViewStore } from '@renderer/stores/view'
import type { Campaign } from '@shared/campaign/campaign'
import type { GameEvent } from '@shared/campaign/event'
import { describeEvent } from '@shared/campaign/event-words'
import { draftCasting } from '@shared/entry/castings'
import { reviseItem } from '@shared/entry/items'
import { acceptEvent, saveEvent, TRIAL_ID, trialEvent, withListedName } from '@shared/entry/logging'

/** Logs a draft, at the moment in view unless it has a time, and shows what it did. */
export async function logEvent(draft: EventDraft, makesMagician?: boolean): Promise<GameEvent> {
  const view = useViewStore()
  const checked = acceptEvent({ ...draft, id: TRIAL_ID, at: draft.at ?? view.moment })
  const { selections } = view
  let event = checked
  let news = ''
  await useCampaignStore().commit((campaign) => {
    event = withListedName(campaign, { ...checked, id: campaign.nextId() })
    const change = saveEvent(campaign, event, makesMagician)
    const isNewMagician = change.patch.put?.people !== undefined
    news = `Logged: ${describeEvent(campaign, event)}${isNewMagician ? ', and is now a trained magician' : ''}`
    return change
  })
  notifyUndoably(news)
  // A quick GM may have opened the next form while this was being saved.
  if (view.selections === selections) view.select(resultOf(event))
  return event
}

/** Logs a draft that is complete, and opens the form on one that is not. */
export async function logOrAsk(draft: EventDraft): Promise<void> {
  if (trialEvent({ at: 0, ...draft })) await logEvent(draft)
  else useViewStore().select(asUnfinished({ kind: 'new-event', draft }))
}

export function startEvent(draft: EventDraft): void {
  useViewStore().select({ kind: 'new-event', draft })
}

/** Fills in what the caster already tells us, for a draft that has only just been started. */
export function primed(campaign: Campaign, draft: EventDraft): EventDraft {
  if (draft.kind === 'item') return reviseItem(campaign, { kind: 'item' }, draft)
  if (draft.kind !== 'cast' || draft.spellLevel !== undefined) return draft
  const { what, ...known } = draftCasting(campaign, draft.who, draft.what ?? '', draft.casterLevel)
  return { ...known, ...draft }
}

function resultOf(event: GameEvent): Selection {
  switch (event.kind) {
    case 'spend':
    case 'buy down':
    case 'magical travel':
    case 'move':
    case 'death':
    case 'revival':
      return { kind: 'person', id: event.who }
    default:
      return { kind: 'event', id: event.id }
  }
}
