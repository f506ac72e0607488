<script setup lang="ts">
import { Radar } from '@lucide/vue'
import { useCampaign, useRows } from '@renderer/stores/campaign'
import type { Selection } from '@renderer/stores/selection'
import { useViewStore } from '@renderer/stores/view'
import UiSection from '@renderer/ui/UiSection.vue'
import { byTimeThenEntry } from '@shared/campaign/event-order'
import { describeEvent } from '@shared/campaign/event-words'
import type { Id } from '@shared/campaign/fields'
import { partitionPoint } from '@shared/numbers'
import { computed } from 'vue'
import EventLink from './EventLink.vue'
import { EVENT_FORMS } from './event-forms'

const { who } = defineProps<{ who?: Id }>()
const campaign = useCampaign()
const view = useViewStore()
const allScans = useRows('scans')
const scans = computed(() => allScans.value.toSorted(byTimeThenEntry))

const SHOWN = 5
const SEARCHED = 5000

function latest<Row extends { at: number; who?: Id }>(rows: readonly Row[]): Row[] {
  const end = partitionPoint(rows, (row) => row.at <= view.moment)
  const searched = rows.slice(Math.max(0, end - (who ? SEARCHED : SHOWN)), end)
  return searched.filter((row) => !who || row.who === who).slice(-SHOWN)
}

const rows = computed(() => {
  const name = (id: Id): string => campaign.value.get('people', id)?.name ?? 'Someone'
  return [
    ...latest(campaign.value.orderedEvents).map((event) => ({
      ...{ id: event.id, at: event.at, icon: EVENT_FORMS[event.kind].icon },
      text: describeEvent(campaign.value, event),
      selection: { kind: 'event', id: event.id } satisfies Selection,
    })),
    ...latest(scans.value).map((scan) => ({
      ...{ id: scan.id, at: scan.at, icon: Radar },
      text: `${name(scan.who)} detects magic`,
      selection: { kind: 'scan', id: scan.id } satisfies Selection,
    })),
  ]
    .sort((a, b) => byTimeThenEntry(b, a))
    .slice(0, SHOWN)
})
</script>

<template>
  <UiSection v-if="rows.length > 0" title="Lately">
    <ul class="list">
      <li v-for="{ id, at, icon, text, selection } in rows" :key="id">
        <EventLink :icon :text :at @click="view.select(selection)" />
      </li>
    </ul>
  </UiSection>
</template>
