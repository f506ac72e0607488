import { useCampaignStore } from '@renderer/stores/campaign'
import { commitCorrection, notifyUndoably } from '@renderer/stores/editing'
import type { EventDraft, FormExtras, NewForm, Selection } from '@renderer/stores/selection'
import { asUnfinished } from '@renderer/stores/unfinished'
import { useViewStore } from '@renderer/stores/view'
import type { Campaign } from '@shared/campaign/campaign'
import { deadAt } from '@shared/campaign/deaths'
import type { GameEvent } from '@shared/campaign/event'
import { describeEvent } from '@shared/campaign/event-words'
import type { Moment } from '@shared/campaign/fields'
import type { Change } from '@shared/campaign/patch'
import type { Person } from '@shared/campaign/person'
import { draftCasting } from '@shared/entry/castings'
import { breakingOfObject, itemHeldBy, reviseItem } from '@shared/entry/items'
import { acceptEvent, saveEvent, TRIAL_ID, trialEvent, withListedName } from '@shared/entry/logging'
import { itemOfObject, replacingObject } from '@shared/entry/objects'
import { EVENT_FORMS } from './event-forms'

/** Logs a draft, at the moment in view unless it has a time, and shows what it did. */
export async function logEvent(draft: EventDraft, extras: FormExtras = {}): Promise<GameEvent> {
  const view = useViewStore()
  const checked = acceptEvent({ ...draft, id: TRIAL_ID, at: draft.at ?? view.moment })
  const { selections, looking } = view
  let event = checked
  let news = ''
  const build = (campaign: Campaign): Change => {
    // A step of time just before this may only now have been saved.
    const at = draft.at ?? looking ?? campaign.now
    event = withListedName(campaign, { ...checked, id: campaign.nextId(), at })
    const change = saveEvent(campaign, event, extras.makesMagician)
    const isNewMagician = change.patch.put?.people !== undefined
    news = `Logged: ${describeEvent(campaign, event)}${isNewMagician ? ', and is now a trained magician' : ''}`
    return extras.replacesObject ? replacingObject(campaign, change, extras.object) : change
  }
  // A casting goes on to list its witnesses, but nothing else shows what a past event does to later ones.
  const store = useCampaignStore()
  if (checked.kind !== 'cast' && store.campaign && checked.at < store.campaign.now) {
    await commitCorrection(build, () => news)
  } else {
    await store.commit(build)
    notifyUndoably(news)
  }
  // A quick GM may have opened the next form while this was being saved.
  if (view.selections !== selections) return event
  if (event.at > view.moment && event.at <= (store.campaign?.now ?? 0)) view.lookAt(event.at)
  view.select(resultOf(event))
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

/** The form that makes a magic item of an object. */
export function itemFormFor(
  campaign: Campaign,
  object: Person,
  at?: Moment,
): NewForm & { kind: 'new-event' } {
  const { fields, replaces } = itemOfObject(campaign, object)
  const extras = { object: replaces, replacesObject: true }
  return { kind: 'new-event', draft: { ...fields, kind: 'item', at }, extras }
}

/** For a `who` that is only whoever was at hand. A body cannot act, but a spell can be cast on it. */
export function startEventFor(draft: EventDraft): void {
  const { kind, who, at = useViewStore().moment } = draft
  const { campaign } = useCampaignStore()
  const held = campaign && kind === 'give' && itemHeldBy(campaign, { who, at })
  // The form's `who` is the one who gets it, and someone with an item is likelier to be giving it.
  if (held) return startEvent({ ...draft, who: undefined, what: held.name, of: held.event.id })
  const isBody = campaign && who !== undefined && deadAt(campaign, at).has(who)
  if (!isBody || !EVENT_FORMS[kind].needsLife) return startEvent(draft)
  startEvent({ ...draft, who: undefined, ...(kind === 'cast' && { target: who }) })
}

/** Fills in what the caster already tells us, for a draft that has only just been started. */
export function primed(campaign: Campaign, draft: EventDraft): EventDraft {
  if (draft.kind === 'item') return reviseItem(campaign, { kind: 'item' }, draft)
  if (draft.kind === 'destroy') {
    const at = draft.at ?? useViewStore().moment
    return { ...draft, ...breakingOfObject(campaign, { ...draft, at }) }
  }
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
