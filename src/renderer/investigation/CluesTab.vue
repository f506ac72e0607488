<script setup lang="ts">
import { Sparkles, Users } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiSegmented from '@renderer/ui/UiSegmented.vue'
import { playerCharacters } from '@shared/investigation/findable'
import DeadlineTable from './DeadlineTable.vue'
import PrepQuestion from './PrepQuestion.vue'
import { usePrepStore } from './prep-store'

const QUESTIONS = [
  { value: false, label: 'How long is left?' },
  { value: true, label: 'If the party gets here…' },
]
const campaign = useCampaign()
const view = useViewStore()
const prep = usePrepStore()
</script>

<template>
  <UiEmpty v-if="!campaign.rules.residue" :icon="Sparkles" title="Residue is switched off">
    Spells leave no clues in this campaign. The switch is under Rules, in House rules.
  </UiEmpty>
  <UiEmpty v-else-if="playerCharacters(campaign).length === 0" :icon="Users" title="No party yet">
    Add a player character to see which clues they could find, and for how long.
    <template #buttons>
      <UiButton look="primary" @click="view.select({ kind: 'new-person', draft: { type: 'pc' } })"
        >Add a player character</UiButton
      >
    </template>
  </UiEmpty>
  <div v-else class="page">
    <div class="row">
      <UiSegmented v-model="prep.isAsking" label="Question" :choices="QUESTIONS" />
    </div>
    <PrepQuestion v-if="prep.isAsking" />
    <DeadlineTable v-else />
  </div>
</template>

<style scoped>
.page {
  gap: var(--space-3);
  padding-top: var(--space-3);
}
</style>
