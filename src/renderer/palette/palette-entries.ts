import { BookOpenText, ChevronRight, Clock, Map, Radar, Sparkles, User } from '@lucide/vue'
import { eventMenu } from '@renderer/events/event-menu'
import { logOrAsk, startEvent } from '@renderer/events/logging'
import { commandList, isAvailable, keysOf, runCommand } from '@renderer/stores/commands'
import { useViewStore } from '@renderer/stores/view'
import { formatMoment } from '@shared/calendar/time-text'
import type { Campaign } from '@shared/campaign/campaign'
import { describeEvent } from '@shared/campaign/event-words'
import type { CastDraft } from '@shared/entry/castings'
import { trialEvent } from '@shared/entry/logging'
import { matching } from '@shared/entry/name-match'
import { readCastings } from '@shared/entry/typed-line'
import { spellPower } from '@shared/rules/strength'
import { type Hit, searchCampaign } from '@shared/search/search'
import { counted } from '@shared/words'
import { worldOf } from '@shared/world/world'
import type { Component } from 'vue'

export interface PaletteEntry {
  icon: Component
  title: string
  detail?: string
  keys?: string
  /** The casting that choosing it logs. */
  draft?: CastDraft
  run: () => unknown
}

const HIT_ICONS = { person: User, spell: BookOpenText, event: Clock, scan: Radar, map: Map }
const MOST_HITS = 12
const SHORTEST_VERB = 3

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

  const castings = readCastings(campaign, text, useViewStore().moment).map((draft) =>
    castingEntry(campaign, draft),
  )
  const hits = searchCampaign(campaign, text, MOST_HITS).map((hit) => hitEntry(campaign, hit))
  // Enter logs only what was clearly meant as a casting: a caster, and a spell that we know.
  const isClear = text.trim().includes(' ') && castings[0]?.draft?.spellLevel !== undefined
  const namesSomeone = hits.some(
    ({ title }) =>
      title.toLowerCase().startsWith(text.trim().toLowerCase()) && !title.includes(' casts '),
  )
  return isClear && !namesSomeone
    ? [...castings, ...commands, ...hits]
    : [...commands, ...hits, ...otherEvents(text, castings[0]?.draft), ...castings]
}

/** The form that a word such as “absorbs” names, with the person and the time that the line gave. */
function otherEvents(
  text: string,
  { who, at, what = text }: Partial<CastDraft> = {},
): PaletteEntry[] {
  const verb = (what.trim().split(' ')[0] ?? '').replace(/s$/i, '')
  if (verb.length < SHORTEST_VERB) return []
  return matching(eventMenu({ who, at }), ({ label }) => label, verb).map(
    ({ label, icon = ChevronRight, run }) => ({
      icon,
      title: `${label}…`,
      detail: 'opens the form',
      run,
    }),
  )
}

function castingEntry(campaign: Campaign, draft: CastDraft): PaletteEntry {
  const { spellLevel, casterLevel, what = '', at = campaign.now } = draft
  const isComplete = trialEvent(draft) !== undefined
  const strength =
    isComplete && spellLevel !== undefined && casterLevel
      ? `${spellLevel} × ${casterLevel} = ${counted(spellPower(spellLevel, casterLevel, campaign.rules), 'twinkle')}`
      : undefined
  const when = at === campaign.now ? 'now' : formatMoment(at, campaign.calendar)
  return {
    icon: Sparkles,
    title: `Log: ${describeEvent(campaign, { ...draft, id: 0, at, what })}`,
    detail: [when, isComplete ? strength : 'asks for the levels'].filter(Boolean).join(' · '),
    draft,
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
