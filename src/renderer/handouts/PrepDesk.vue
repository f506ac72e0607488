<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import UiNotice from '@renderer/ui/UiNotice.vue'
import UiTerm from '@renderer/ui/UiTerm.vue'
import { prepSheet } from '@shared/handouts/prep-sheet'
import { computed } from 'vue'
import PageDesk from './PageDesk.vue'

const campaign = useCampaign()
const view = useViewStore()
const page = computed(() => prepSheet(campaign.value, view.moment))
</script>

<template>
  <PageDesk :preview="page" :finished="() => page">
    <UiNotice tone="warning">For your eyes only. It cannot be sent to the player window.</UiNotice>
    <p class="muted">
      Every clue at the moment that you are looking at, with its <UiTerm term="DC" /> and each
      character’s chance and <UiTerm term="deadline" />. Move the time bar to the start of your next
      game, then print it.
    </p>
  </PageDesk>
</template>
