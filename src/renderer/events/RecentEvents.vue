<script setup lang="ts">
import { useCampaign, useRows } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import UiSection from '@renderer/ui/UiSection.vue'
import { byTimeThenEntry } from '@shared/campaign/event-order'
import type { Id } from '@shared/campaign/fields'
import { lately } from '@shared/investigation/timeline/lately'
import { computed } from 'vue'
import EventLink from './EventLink.vue'

const { who } = defineProps<{ who?: Id }>()
const campaign = useCampaign()
const view = useViewStore()
const allScans = useRows('scans')
const scans = computed(() => allScans.value.toSorted(byTimeThenEntry))
const subjects = computed(() => lately(campaign.value, scans.value, view.moment, who))
</script>

<template>
  <UiSection v-if="subjects.length > 0" title="Lately">
    <ul class="list">
      <li v-for="(subject, index) in subjects" :key="index"><EventLink :subject /></li>
    </ul>
  </UiSection>
</template>
