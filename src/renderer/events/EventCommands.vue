<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { useCommand } from '@renderer/stores/commands'
import { useScene, useViewStore } from '@renderer/stores/view'
import UiDialog from '@renderer/ui/UiDialog.vue'
import { afterClosing } from '@renderer/ui/focus'
import { notify } from '@renderer/ui/toasts'
import { lastCasting, recast } from '@shared/entry/castings'
import { computed, shallowRef } from 'vue'
import { eventMenu } from './event-menu'
import { logEvent, startEventFor } from './logging'

const campaign = useCampaign()
const view = useViewStore()
const scene = useScene()
const who = computed(() => (view.selection?.kind === 'person' ? view.selection.id : undefined))
const isChoosing = shallowRef(false)

useCommand('cast-log', () => startEventFor({ kind: 'cast', who: who.value }))
useCommand('event-log', () => (isChoosing.value = true))
useCommand('scan-start', () => {
  view.name = 'map'
  const role = scene.value.presence(who.value)?.death ? 'subject' : 'who'
  view.select({ kind: 'new-scan', [role]: who.value })
})
useCommand('person-add', () => view.select({ kind: 'new-person', draft: {} }))
useCommand('cast-repeat', () => {
  const last = lastCasting(campaign.value)
  return last ? logEvent(recast(last)) : notify('There is no casting to repeat yet.')
})

function choose(run: () => unknown): void {
  isChoosing.value = false
  void afterClosing(run)
}
</script>

<template>
  <UiDialog v-if="isChoosing" v-model:open="isChoosing" title="What happens?">
    <div class="kinds">
      <button
        v-for="{ label, icon, run } in eventMenu({ who })"
        :key="label"
        class="item"
        @click="choose(run)"
      >
        <component :is="icon" class="muted" />{{ label }}
      </button>
    </div>
  </UiDialog>
</template>

<style scoped>
.kinds {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-1);
}
</style>
