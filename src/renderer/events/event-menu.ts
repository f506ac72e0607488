import type { EventDraft } from '@renderer/stores/selection'
import type { MenuEntry } from '@renderer/ui/UiMenu.vue'
import { EVENT_KINDS, EVENT_NAMES } from '@shared/campaign/event-words'
import { EVENT_FORMS } from './event-forms'
import { startEvent } from './logging'

/** An entry for each kind of event, which starts a draft with the given fields. */
export function eventMenu(given: Pick<EventDraft, 'who' | 'at'> = {}): MenuEntry[] {
  return EVENT_KINDS.map((kind) => ({
    label: EVENT_NAMES[kind],
    icon: EVENT_FORMS[kind].icon,
    run: () => startEvent({ kind, ...given }),
  }))
}
