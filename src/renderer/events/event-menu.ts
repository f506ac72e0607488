import { useCampaignStore } from '@renderer/stores/campaign'
import type { EventDraft } from '@renderer/stores/selection'
import type { MenuEntry } from '@renderer/ui/UiMenu.vue'
import type { EventKind } from '@shared/campaign/event'
import { EVENT_KINDS, EVENT_NAMES } from '@shared/campaign/event-words'
import { EVENT_FORMS } from './event-forms'
import { startEventFor } from './logging'

const NOT_FOR_OBJECTS: EventKind[] = [
  'absorb',
  'spend',
  'magical travel',
  'buy down',
  'death',
  'revival',
]

/** An entry for each kind of event that fits, which starts a draft with the given fields. */
export function eventMenu(given: Pick<EventDraft, 'who' | 'at'> = {}): MenuEntry[] {
  const isObject = useCampaignStore().campaign?.get('people', given.who)?.type === 'object'
  return EVENT_KINDS.filter((kind) => !isObject || !NOT_FOR_OBJECTS.includes(kind)).map((kind) => ({
    label: EVENT_NAMES[kind],
    icon: EVENT_FORMS[kind].icon,
    run: () => startEventFor({ kind, ...given }),
  }))
}
