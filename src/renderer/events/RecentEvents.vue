<script setup lang="ts">
import { useCampaign, useRows } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import UiSection from '@renderer/ui/UiSection.vue'
import type { GameEvent } from '@shared/campaign/event'
import { byTimeThenEntry } from '@shared/campaign/event-order'
import type { Id } from '@shared/campaign/fields'
import { eventsIn, foldedWith } from '@shared/investigation/timeline/party-moves'
import { partitionPoint } from '@shared/numbers'
import { computed } from 'vue'
import EventLink from './EventLink.vue'

const { who } = defineProps<{ who?: Id }>()
const campaign = useCampaign()
const view = useViewStore()
const allScans = useRows('scans')
const scans = computed(() => allScans.value.toSorted(byTimeThenEntry))

const SHOWN = 5
const SEARCHED = 5000

function latest<Row extends { at: number; who?: Id; target?: Id }>(rows: readonly Row[]): Row[] {
  const end = partitionPoint(rows, (row) => row.at <= view.moment)
  const searched = rows.slice(Math.max(0, end - (who ? SEARCHED : SHOWN)), end)
  return searched.filter((row) => !who || row.who === who || row.target === who).slice(-SHOWN)
}

/** With a party's move as one. */
function latestOfAll(): GameEvent[] {
  const events = campaign.value.orderedEvents
  const found: GameEvent[] = []
  let end = partitionPoint(events, ({ at }) => at <= view.moment)
  while (end > 0 && found.length < SHOWN) {
    const folded = foldedWith(campaign.value, (events[end - 1] as GameEvent).id) as GameEvent
    found.push(folded)
    end -= eventsIn(folded).length
  }
  return found
}

const subjects = computed(() =>
  [...(who ? latest(campaign.value.orderedEvents) : latestOfAll()), ...latest(scans.value)]
    .sort((a, b) => byTimeThenEntry(b, a))
    .slice(0, SHOWN),
)
</script>

<template>
  <UiSection v-if="subjects.length > 0" title="Lately">
    <ul class="list">
      <li v-for="(subject, index) in subjects" :key="index"><EventLink :subject /></li>
    </ul>
  </UiSection>
</template>
