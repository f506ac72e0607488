<script setup lang="ts">
import { useViewStore } from '@renderer/stores/view'
import { CONDITION_COLOURS } from '@renderer/ui/token-look'
import { formatMoment } from '@shared/calendar/time-text'
import { type Affliction, afflictionsBetween } from '@shared/investigation/timeline/afflictions'
import { eventFilter, withinMap } from '@shared/investigation/timeline/filter'
import { figure } from '@shared/words'
import { computed } from 'vue'
import SpanBars, { type Bar } from './SpanBars.vue'
import type { Sheet, Stretch } from './layout'
import { useSettled } from './settled'
import { useShown } from './shown'
import { useTimelineStore } from './store'

const MOST_BARS = 60

const { near } = defineProps<{ sheet: Sheet; near: Stretch }>()
const view = useViewStore()
const timeline = useTimelineStore()
const shown = useShown()
const { campaign } = shown

/** A condition goes by who has it and where they are, and by the kind and words of its cause. */
const result = useSettled(
  shown,
  () => near,
  (from, to) => {
    const { person, map, ...ofCause } = timeline.filter
    const isWithin = withinMap(campaign, map)
    const isCause = eventFilter(campaign, ofCause)
    return afflictionsBetween(campaign, from, to)?.filter(({ presence, condition }) => {
      const cause = campaign.get('events', condition.cause)
      const isTheirs = person === undefined || presence.person.id === person
      return (
        !timeline.flaggedOnly && isTheirs && isWithin(presence.spot?.map) && cause && isCause(cause)
      )
    })
  },
)

function barOf({ presence: { person }, condition, from, to }: Affliction): Bar {
  const isPermanent = condition.endsAt === undefined
  const who = condition.heads ? `${person.name} (${figure(condition.heads)})` : person.name
  const label = `${who}: ${condition.reaction}${isPermanent ? ', permanent' : ''}`
  const until = to === Infinity ? '' : ` until ${formatMoment(to, campaign.calendar)}`
  return {
    label,
    tip: `${who}: ${condition.name}\nFrom ${formatMoment(from, campaign.calendar)}${until}`,
    selection: { kind: 'person', id: person.id },
    chosen: view.selection?.kind === 'person' && view.selection.id === person.id,
    pieces: [{ from, to, colour: CONDITION_COLOURS[condition.reaction], striped: isPermanent }],
  }
}

const all = computed(() => (typeof result.value === 'string' ? [] : result.value))
const bars = computed(() => all.value.slice(0, MOST_BARS).map(barOf))
const note = computed(() => {
  if (typeof result.value === 'string') return result.value
  return all.value.length > MOST_BARS
    ? `${figure(all.value.length - MOST_BARS)} more not drawn`
    : ''
})
</script>

<template>
  <SpanBars name="Conditions" :note :bars :sheet />
</template>
