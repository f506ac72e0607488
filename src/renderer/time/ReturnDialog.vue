<script setup lang="ts">
import { useCampaign, useCampaignStore } from '@renderer/stores/campaign'
import { notifyUndoably } from '@renderer/stores/editing'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import { formatDuration, roughDuration } from '@shared/calendar/duration-text'
import { formatMoment } from '@shared/calendar/time-text'
import { nextSessionNumber } from '@shared/scheduler/sessions'
import { counted, listed } from '@shared/words'
import MovePreview from './MovePreview.vue'
import { useSchedulerStore } from './scheduler'

const { start, isStarting } = defineProps<{
  start: () => Promise<void>
  /** Whether the GM came here by asking to start a session. */
  isStarting: boolean
}>()
const emit = defineEmits<{ close: []; settings: [] }>()
const campaign = useCampaign()
const scheduler = useSchedulerStore()

// Fixed for as long as the dialog is open, so that what is applied is what was shown.
const due = scheduler.catchUp
const { clock, calendar, now } = campaign.value
const exactly = (seconds = 0): string => formatDuration(seconds, calendar)

function realTime(hours: number): string {
  const parts = [counted(Math.floor(hours / 24), 'day'), counted(hours % 24, 'hour')]
  return listed(parts.filter((part) => !part.startsWith('0')))
}

async function advance(): Promise<void> {
  await useCampaignStore().perform('clock-catch-up', { to: due?.to ?? now })
  if (isStarting) return start()
  notifyUndoably(`It is now ${formatMoment(campaign.value.now, calendar)}.`)
  emit('close')
}
</script>

<template>
  <UiDialog v-if="due" title="While you were away" :width="600" @update:open="emit('close')">
    <UiForm :action="advance">
      <p>
        Session {{ clock.session?.number }} ended {{ realTime(due.realHours) }} ago, and each real
        day brings {{ exactly(clock.tie?.perRealDay) }} of game time<template v-if="due.isCapped"
          >, up to your cap of {{ exactly(clock.tie?.cap) }}</template
        >. Nothing has moved yet.
      </p>
      <MovePreview :to="due.to" />
      <template #buttons>
        <UiButton type="submit" look="primary">
          Advance {{ roughDuration(due.to - now, calendar) }}{{ isStarting ? ' and start' : '' }}
        </UiButton>
        <UiButton @click="start">Start session {{ nextSessionNumber(clock) }} without it</UiButton>
        <UiButton look="quiet" @click="emit('close')">Not yet</UiButton>
        <UiButton look="quiet" @click="emit('settings')">Settings…</UiButton>
      </template>
    </UiForm>
  </UiDialog>
</template>
