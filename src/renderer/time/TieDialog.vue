<script setup lang="ts">
import DurationField from '@renderer/fields/DurationField.vue'
import { useCampaign, useCampaignStore } from '@renderer/stores/campaign'
import { notifyUndoably } from '@renderer/stores/editing'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import UiSegmented from '@renderer/ui/UiSegmented.vue'
import { clockChange } from '@shared/scheduler/steps'
import { reactive, shallowRef } from 'vue'

const { ends } = defineProps<{
  /** Saving also ends the game session. */
  ends: boolean
}>()
const emit = defineEmits<{ close: [] }>()
const store = useCampaignStore()
const { clock, calendar } = useCampaign().value

const CHOICES = [
  { value: false, label: 'Time holds' },
  { value: true, label: 'Time follows real time' },
]
const isTied = shallowRef(clock.tie !== undefined)
const draft = reactive({ perRealDay: calendar.seconds.day, ...clock.tie })
const title = ends ? `End session ${clock.session?.number}` : 'Between sessions'

async function save(): Promise<void> {
  const tie = isTied.value ? draft : undefined
  if (tie?.perRealDay !== clock.tie?.perRealDay || tie?.cap !== clock.tie?.cap) {
    await store.commit((campaign) => clockChange('Set time between sessions', campaign, { tie }))
  }
  if (ends) {
    await store.perform('session-end', {})
    notifyUndoably(`Session ${clock.session?.number} has ended.`)
  }
  emit('close')
}
</script>

<template>
  <UiDialog :title @update:open="emit('close')">
    <UiForm :action="save">
      <UiSegmented v-model="isTied" label="Until the next session" :choices="CHOICES" />
      <template v-if="isTied">
        <div class="columns">
          <DurationField
            v-model="draft.perRealDay"
            label="Game time for each real day"
            name="perRealDay"
            required
          />
          <DurationField v-model="draft.cap" label="At most" name="cap" placeholder="No cap" />
        </div>
        <p class="muted">
          Real time counts from the end of a session. When you come back you are shown the advance,
          and any clue that it would lose, before anything moves.
        </p>
      </template>
      <p v-else class="muted">The world waits as you leave it, and no clue fades.</p>
      <template #buttons>
        <UiButton type="submit" look="primary">{{ ends ? 'End the session' : 'Save' }}</UiButton>
      </template>
    </UiForm>
  </UiDialog>
</template>
