import { BookOpenText, ChevronRight, Clock, Map, Radar, Sparkles, User } from '@lucide/vue'
import { EVENT_FORMS } from '@renderer/events/event-forms'
import { logOrAsk, startEvent } from '@renderer/events/logging'
import { commandList, isAvailable, keysOf, runCommand } from '@renderer/stores/commands'
import type { EventDraft } from '@renderer/stores/selection'
import { useViewStore } from '@renderer/stores/view'
import { formatMoment } from '@shared/calendar/time-text'
import type { Campaign } from '@shared/campaign/campaign'
import { describeEvent, EVENT_NAMES } from '@shared/campaign/event-words'
import type { CastDraft } from '@shared/entry/castings'
import { intentOf } from '@shared/entry/intent'
import { trialEvent } from '@shared/entry/logging'
import { matching } from '@shared/entry/name-match'
import { spellPower } from '@shared/rules/strength'
import type { Hit } from '@shared/search/search'
import { counted } from '@shared/words'
import { worldOf } from '@shared/world/world'
import type { Component } from 'vue'

export interface PaletteEntry {
  icon: Component
  title: string
  detail?: string
  keys?: string
  /** It would log something that may not have been meant, so Enter alone does not choose it. */
  isGuess?: boolean
  run: () => unknown
}

const HIT_ICONS = { person: User, spell: BookOpenText, event: Clock, scan: Radar, map: Map }

export function paletteEntries(campaign: Campaign, text: string): PaletteEntry[] {
  const usable = commandList.filter(({ id }) => isAvailable(id) && id !== 'palette')
  const chosen = text.trim()
    ? matching(usable, ({ label }) => label, text)
    : usable.filter(({ menu }) => menu === 'Table')
  const commands = chosen.map(({ id, label }) => ({
    icon: ChevronRight,
    title: label,
    keys: keysOf(id),
    run: () => runCommand(id),
  }))
  if (!text.trim()) return commands

  const intent = intentOf(campaign, text, useViewStore().moment)
  const castings = intent.castings.map((draft) =>
    castingEntry(campaign, draft, intent.likeliest === 'castings'),
  )
  const hits = intent.hits.map((hit) => hitEntry(campaign, hit))
  const forms = intent.forms.map((draft) => formEntry(campaign, draft))
  if (intent.likeliest === 'castings') return [...castings, ...commands, ...hits]
  if (intent.likeliest === 'forms') return [...forms, ...commands, ...hits, ...castings]
  return [...commands, ...hits, ...forms, ...castings]
}

function whenItIs({ now, calendar }: Campaign, at = useViewStore().moment): string {
  return at === now ? 'now' : formatMoment(at, calendar)
}

function formEntry(campaign: Campaign, draft: EventDraft): PaletteEntry {
  const { kind, who, at } = draft
  return {
    icon: EVENT_FORMS[kind].icon,
    title: `${EVENT_NAMES[kind]}…`,
    detail: [campaign.get('people', who)?.name, whenItIs(campaign, at)].filter(Boolean).join(' · '),
    run: () => startEvent(draft),
  }
}

function castingEntry(campaign: Campaign, draft: CastDraft, isClear: boolean): PaletteEntry {
  const { spellLevel, casterLevel, what = '', at = campaign.now } = draft
  const isComplete = trialEvent(draft) !== undefined
  const strength =
    isComplete && spellLevel !== undefined && casterLevel
      ? `${spellLevel} × ${casterLevel} = ${counted(spellPower(spellLevel, casterLevel, campaign.rules), 'twinkle')}`
      : undefined
  return {
    icon: Sparkles,
    title: `Log: ${describeEvent(campaign, { ...draft, id: 0, at, what })}`,
    detail: [whenItIs(campaign, at), isComplete ? strength : 'asks for the levels']
      .filter(Boolean)
      .join(' · '),
    isGuess: isComplete && !isClear,
    run: () => logOrAsk(draft),
  }
}

function hitEntry(campaign: Campaign, { kind, id = 0, at, title, detail }: Hit): PaletteEntry {
  const view = useViewStore()
  const run = (): void => {
    if (kind === 'spell') return startEvent({ kind: 'cast', what: title })
    if (kind === 'map') return view.showMap(id)
    view.select(kind === 'event' ? { kind, id, at } : { kind, id })
    const spot = kind === 'person' && worldOf(campaign).at(view.moment).presence(id)?.spot
    if (spot && view.name === 'map') view.showPlace(spot)
  }
  return { icon: HIT_ICONS[kind], title, detail, run }
}
