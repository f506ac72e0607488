<script setup lang="ts">
import { History } from '@lucide/vue'
import { useCampaign, useCampaignStore } from '@renderer/stores/campaign'
import { runCommand, useCommand } from '@renderer/stores/commands'
import UiButton from '@renderer/ui/UiButton.vue'
import { notify } from '@renderer/ui/toasts'
import { isInSession, lastTime } from '@shared/scheduler/sessions'
import { useEventListener, useMediaQuery } from '@vueuse/core'
import { computed, defineAsyncComponent, onMounted, shallowRef, watch } from 'vue'
import ReturnDialog from './ReturnDialog.vue'
import TieDialog from './TieDialog.vue'
import { useSchedulerStore } from './scheduler'

const RecapDialog = defineAsyncComponent(() => import('./RecapDialog.vue'))

const campaign = useCampaign()
const scheduler = useSchedulerStore()
const dialog = shallowRef<'return' | 'start' | 'tie' | 'end'>()
const isRoomy = useMediaQuery('(min-width: 1121px)')
const clock = computed(() => campaign.value.clock)

async function start(): Promise<void> {
  await useCampaignStore().perform('session-start', {})
  dialog.value = undefined
  const { session, now } = clock.value
  if (lastTime(clock.value) < now) scheduler.recapSince = lastTime(clock.value)
  else notify(`Session ${session?.number} has started.`)
}

async function startOrEnd(): Promise<void> {
  await scheduler.refresh()
  if (isInSession(clock.value)) dialog.value = 'end'
  else if (scheduler.catchUp) dialog.value = 'start'
  else await start()
}

useCommand('session-toggle', startOrEnd)
useCommand('session-tie', () => (dialog.value = 'tie'))
useCommand('session-recap', () => (scheduler.recapSince = lastTime(clock.value)))

onMounted(async () => {
  await scheduler.refresh()
  if (scheduler.catchUp) dialog.value = 'return'
})
watch(clock, scheduler.refresh)
useEventListener('focus', scheduler.refresh)
</script>

<template>
  <div class="session row">
    <UiButton :look="scheduler.catchUp ? 'primary' : 'plain'" @click="runCommand('session-toggle')">
      {{ isInSession(clock) ? `End session ${clock.session?.number}` : 'Start session' }}
    </UiButton>
    <UiButton :icon="History" label="Since last time" @click="runCommand('session-recap')">
      <template v-if="isRoomy" #default>Since last time</template>
    </UiButton>
    <ReturnDialog
      v-if="dialog === 'return' || dialog === 'start'"
      :start
      :is-starting="dialog === 'start'"
      @settings="dialog = 'tie'"
      @close="dialog = undefined"
    />
    <TieDialog v-else-if="dialog" :ends="dialog === 'end'" @close="dialog = undefined" />
    <RecapDialog
      v-if="scheduler.recapSince !== undefined"
      :since="scheduler.recapSince"
      @close="scheduler.recapSince = undefined"
    />
  </div>
</template>

<style scoped>
.session {
  gap: var(--space-1);
}
</style>
