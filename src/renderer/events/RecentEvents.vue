<script setup lang="ts">
import { useCampaign, useRows } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import UiSection from '@renderer/ui/UiSection.vue'
import { byTimeThenEntry } from '@shared/campaign/event-order'
import type { Id } from '@shared/campaign/fields'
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

const subjects = computed(() =>
  [...latest(campaign.value.orderedEvents), ...latest(scans.value)]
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
