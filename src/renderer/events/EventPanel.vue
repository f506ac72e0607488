<script setup lang="ts">
import { Copy, Ellipsis, Eye, Pencil, ScrollText, SkipForward, Split, Trash2 } from '@lucide/vue'
import OriginDetails from '@renderer/auras/OriginDetails.vue'
import { makeWitnessCard } from '@renderer/handouts/actions'
import { useCampaign, useCampaignStore } from '@renderer/stores/campaign'
import { keysOf, useCommand } from '@renderer/stores/commands'
import { commitRemoval, commitUndoably } from '@renderer/stores/editing'
import { useReached } from '@renderer/stores/replay'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiMenu, { type MenuEntry } from '@renderer/ui/UiMenu.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import UiPanel from '@renderer/ui/UiPanel.vue'
import { NoteText } from '@renderer/ui/note-text'
import WitnessList from '@renderer/witnesses/WitnessList.vue'
import { describeRepeat } from '@shared/calendar/repeat'
import { formatMoment } from '@shared/calendar/time-text'
import type { EventFields } from '@shared/campaign/event'
import { describeEvent } from '@shared/campaign/event-words'
import type { Id, Moment } from '@shared/campaign/fields'
import { latestTime, nearestTime } from '@shared/campaign/occurrences'
import { foldedWith, isPartyMove } from '@shared/investigation/timeline/party-moves'
import { detachOccurrence, skipOccurrence } from '@shared/scheduler/occurrence-changes'
import { outcomeOf } from '@shared/world/outcome'
import { worldOf } from '@shared/world/world'
import { computed, shallowRef, watch, watchEffect } from 'vue'
import EventEditor from './EventEditor.vue'
import { EVENT_FORMS } from './event-forms'
import TakeAlong from './TakeAlong.vue'
import { startEvent } from './logging'

const { id, at } = defineProps<{ id: Id; at?: Moment }>()
const store = useCampaignStore()
const campaign = useCampaign()
const view = useViewStore()

const event = computed(() => campaign.value.get('events', id))
watchEffect(() => event.value ?? view.select())

/** Unless one time of a recurring event was picked, it is the latest that matters. */
const time = computed(() => {
  if (!event.value) return 0
  return at === undefined
    ? latestTime(campaign.value, event.value, view.moment)
    : nearestTime(campaign.value, event.value, at)
})
// An edit may move or skip the time that was picked. The map and the timeline mark it too.
watchEffect(() => {
  if (event.value && at !== undefined && at !== time.value)
    view.selection = { kind: 'event', id, at: time.value }
})

// Only as it gains company: one of a party's moves can also be opened alone.
watch(
  () => isPartyMove(foldedWith(campaign.value, id) ?? {}),
  (hasCompany) => hasCompany && view.select({ kind: 'party-move', id }),
)

const isReached = useReached(campaign, () => time.value)
const shown = computed(() => {
  if (!event.value || !isReached.value) return undefined
  const occurrence = { event: event.value, at: time.value }
  const outcome = outcomeOf(worldOf(campaign.value), occurrence)
  const first = outcome.scene.state.parts.find(
    ({ origin }) => origin.event === occurrence.event && origin.at === occurrence.at,
  )
  return { ...occurrence, outcome, first, title: describeEvent(campaign.value, event.value) }
})

const subtitle = computed(() => {
  const moment = shown.value?.at ?? 0
  const map = campaign.value.get('maps', shown.value?.outcome.display?.spot.map)
  return `${moment > campaign.value.now ? 'Planned for ' : ''}${formatMoment(moment, campaign.value.calendar)}${map ? `, in ${map.name}` : ''}`
})

const hasSummary = computed(() => !!(shown.value?.first ?? shown.value?.outcome.display))
const markedTraveller = computed(() => {
  if (shown.value?.event.kind !== 'magical travel') return undefined
  const { who } = shown.value.event
  return shown.value.outcome.scene.state.body(who)?.permanent?.cause === id ? who : undefined
})
const wantsEditor = shallowRef(false)

function remove(): Promise<void> {
  const title = shown.value?.title
  return commitRemoval(`Deleted: ${title}`, `Delete “${title}”`, 'events', id)
}
useCommand('selection-delete', remove)

function lookAtIt(): void {
  if (!shown.value) return
  const { at: moment, outcome, event: subject, first } = shown.value
  view.lookAt(moment)
  const { state } = outcome.scene
  const place =
    (subject as EventFields).place ??
    (first && state.spotOf(first)) ??
    state.body(subject.who)?.spot
  if (place) view.showPlace(place)
}

const entries = computed((): MenuEntry[] => {
  if (!shown.value) return []
  const { event: subject, at: moment } = shown.value
  const { id: _id, at: _at, repeat, ...copy } = subject
  const skip = (): unknown =>
    commitUndoably('Skipped this one time.', () => skipOccurrence(subject, moment))
  const detach = async (): Promise<void> => {
    let single = id
    await store.commit((latest) => {
      const detached = detachOccurrence(latest, subject, moment)
      single = detached.single.id
      return detached.change
    })
    view.select({ kind: 'event', id: single })
  }
  return [
    { label: 'Look at it', icon: Eye, run: lookAtIt },
    { label: 'Log another like it', icon: Copy, run: () => startEvent(copy) },
    ...(repeat
      ? [
          { label: 'Skip this one time', icon: SkipForward, run: skip, group: 'one' },
          { label: 'Change only this one time', icon: Split, run: detach, group: 'one' },
        ]
      : []),
    {
      label: repeat ? 'Delete every time' : 'Delete',
      icon: Trash2,
      keys: keysOf('selection-delete'),
      run: remove,
      group: 'delete',
    },
  ]
})
</script>

<template>
  <UiPanel v-if="shown" :title="shown.title" :subtitle>
    <template #picture>
      <component :is="EVENT_FORMS[shown.event.kind].icon" class="muted" />
    </template>
    <template #actions>
      <UiButton
        v-if="hasSummary"
        :icon="Pencil"
        label="Edit"
        look="quiet"
        :pressed="wantsEditor"
        @click="wantsEditor = !wantsEditor"
      />
      <UiMenu :entries>
        <UiButton :icon="Ellipsis" label="More for this event" look="quiet" />
      </UiMenu>
    </template>
    <UiNotice v-if="shown.outcome.flag" tone="warning">{{ shown.outcome.flag }}</UiNotice>
    <UiNotice v-if="shown.event.repeat">
      {{ describeRepeat(shown.event.repeat, campaign.calendar) }}. An edit applies to them all.
    </UiNotice>
    <NoteText
      v-if="shown.event.note && (shown.event.kind === 'note' || (hasSummary && !wantsEditor))"
      :source="shown.event.note"
    />
    <TakeAlong v-if="shown.event.kind === 'move'" :move="shown.event" />
    <EventEditor
      v-if="wantsEditor || !hasSummary"
      :event="shown.event"
      @done="hasSummary ? (wantsEditor = false) : view.select()"
    />
    <OriginDetails v-else :first="shown.first" @look="lookAtIt">
      <WitnessList
        v-if="shown.outcome.display && campaign.rules.witnesses"
        :outcome="shown.outcome"
        :display="shown.outcome.display"
      />
    </OriginDetails>
    <UiButton
      v-if="markedTraveller"
      :icon="ScrollText"
      @click="makeWitnessCard({ id, at: shown.at }, markedTraveller)"
    >
      Make their card
    </UiButton>
  </UiPanel>
</template>
