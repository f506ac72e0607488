import type { EventDraft } from '@renderer/stores/selection'
import type { MenuEntry } from '@renderer/ui/UiMenu.vue'
import type { EventKind } from '@shared/campaign/event'
import { EVENT_NAMES } from '@shared/campaign/event-words'
import { EVENT_FORMS } from './event-forms'
import { startEvent } from './logging'

/** An entry for each kind of event, which starts a draft with the given fields. */
export function eventMenu(given: Pick<EventDraft, 'who' | 'at'> = {}): MenuEntry[] {
  return (Object.keys(EVENT_NAMES) as EventKind[]).map((kind) => ({
    label: EVENT_NAMES[kind],
    icon: EVENT_FORMS[kind].icon,
    run: () => startEvent({ kind, ...given }),
  }))
}
