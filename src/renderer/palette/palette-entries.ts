import { BookOpenText, ChevronRight, Clock, Map, Radar, Send, Sparkles, User } from '@lucide/vue'
import { EVENT_FORMS } from '@renderer/events/event-forms'
import { logEvent, logOrAsk, startEvent } from '@renderer/events/logging'
import { useMapStore } from '@renderer/map/store'
import { commandList, isAvailable, keysOf, runCommand } from '@renderer/stores/commands'
import type { EventDraft } from '@renderer/stores/selection'
import { useViewStore } from '@renderer/stores/view'
import { goTo } from '@renderer/time/moving'
import { roughDuration } from '@shared/calendar/duration-text'
import { describeRepeat } from '@shared/calendar/repeat'
import { formatMoment } from '@shared/calendar/time-text'
import type { Campaign } from '@shared/campaign/campaign'
import { describeEvent, EVENT_NAMES } from '@shared/campaign/event-words'
import type { Id, Moment } from '@shared/campaign/fields'
import type { GameMap } from '@shared/campaign/map'
import { type CastDraft, isCentredOnTarget, withCentre } from '@shared/entry/castings'
import { type Intent, intentOf, partyDestinations } from '@shared/entry/intent'
import { trialEvent } from '@shared/entry/logging'
import { matching } from '@shared/entry/name-match'
import { readWait } from '@shared/entry/typed-schedule'
import { playerCharacters } from '@shared/investigation/findable'
import { spellPower } from '@shared/rules/strength'
import type { Hit } from '@shared/search/search'
import { counted, figure } from '@shared/words'
import { worldOf } from '@shared/world/world'
import type { Component } from 'vue'

export interface PaletteEntry {
  icon: Component
  title: string
  detail?: string
  keys?: string
  /** It would log something that may not have been meant, so Enter alone does not choose it. */
  isGuess?: boolean
  /** All of it must be read before Enter, so the detail has a line of its own. */
  isStacked?: boolean
  /** Where it would move now to. */
  advancesTo?: Moment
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
  const to = readWait(campaign, text)
  if (to !== undefined) return [...commands, waitEntry(campaign, to)]
  const sendings = partyEntries(campaign, text)
  if (sendings.length > 0) return sendings

  const intent = intentOf(campaign, text, useViewStore().moment)
  const castings = intent.castings.map((draft) => castingEntry(campaign, draft, intent))
  const hits = intent.hits.map((hit) => hitEntry(campaign, hit))
  const forms =
    intent.scanner === undefined
      ? intent.forms.map((draft) => formEntry(campaign, draft, intent))
      : [scanEntry(campaign, intent.scanner, intent.die)]
  if (intent.likeliest === 'castings') return [...castings, ...commands, ...hits]
  if (intent.likeliest === 'forms') return [...forms, ...commands, ...hits, ...castings]
  return [...commands, ...hits, ...forms, ...castings]
}

function whenItIs({ now, calendar }: Campaign, at = useViewStore().moment): string {
  return at === now ? 'now' : formatMoment(at, calendar)
}

function waitEntry({ now, calendar }: Campaign, to: Moment): PaletteEntry {
  return {
    icon: Clock,
    title: `Advance ${roughDuration(to - now, calendar)}`,
    advancesTo: to,
    run: () => goTo(() => to),
  }
}

function partyEntries(campaign: Campaign, text: string): PaletteEntry[] {
  const party = playerCharacters(campaign)
  if (party.length === 0) return []
  return partyDestinations(campaign, text).map(({ id, name }) => ({
    icon: Send,
    title: `Send the party to ${name}…`,
    detail: 'Then click where they arrive',
    run: () => useMapStore().sendTo(id, party),
  }))
}

function scanEntry(campaign: Campaign, who: Id, die?: number): PaletteEntry {
  const view = useViewStore()
  return {
    icon: Radar,
    title: 'Detect Magic…',
    detail: [campaign.get('people', who)?.name, die && `${die} on the die`]
      .filter(Boolean)
      .join(' · '),
    run() {
      view.name = 'map'
      view.select({ kind: 'new-scan', who, die })
    },
  }
}

function formEntry(campaign: Campaign, draft: EventDraft, intent: Intent): PaletteEntry {
  const { kind, who, what, at } = draft
  const map = campaign.get('maps', intent.destination)
  const name = campaign.get('people', who)?.name
  const death = intent.likeliest === 'forms' && kind === 'death' && trialEvent(draft)
  if (death) {
    return {
      icon: EVENT_FORMS[kind].icon,
      title: `Log: ${describeEvent(campaign, death)}`,
      detail: whenItIs(campaign, at),
      run: () => logEvent(draft),
    }
  }
  return {
    icon: EVENT_FORMS[kind].icon,
    title: `${EVENT_NAMES[kind]}…`,
    detail: [
      ...(kind === 'give' ? [what, name ? `to ${name}` : draft.place && 'put down'] : [name, what]),
      map && `to ${map.name}`,
      whenItIs(campaign, at),
    ]
      .filter(Boolean)
      .join(' · '),
    run: () => startOn(map, draft),
  }
}

function startOn(map: GameMap | undefined, draft: EventDraft): void {
  if (map) useViewStore().showMap(map.id)
  startEvent(draft)
}

function castingEntry(campaign: Campaign, draft: CastDraft, intent: Intent): PaletteEntry {
  const { spellLevel, casterLevel, repeat, note, what = '', at = campaign.now } = draft
  const map = campaign.get('maps', intent.destination)
  const isComplete = trialEvent(draft) !== undefined
  const strength =
    isComplete && spellLevel !== undefined && casterLevel
      ? `${figure(spellLevel || campaign.rules.cantripLevel)} × ${casterLevel} = ${counted(spellPower(spellLevel, casterLevel, campaign.rules), 'twinkle')}`
      : undefined
  return {
    icon: Sparkles,
    title: `Log: ${describeEvent(campaign, { ...draft, id: 0, at, what })}`,
    detail: [
      repeat
        ? `${describeRepeat(repeat, campaign.calendar)}, from ${whenItIs(campaign, at)}`
        : whenItIs(campaign, at),
      isComplete ? strength : 'asks for the levels',
      !map && isCentredOnTarget(draft) && 'centred on the target',
      map ? `asks where in ${map.name}` : note && `noted: ${note}`,
    ]
      .filter(Boolean)
      .join(' · '),
    isStacked: true,
    isGuess: isComplete && intent.likeliest !== 'castings',
    run: () => (map ? startOn(map, draft) : logOrAsk(withCentre(campaign, draft, at))),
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
