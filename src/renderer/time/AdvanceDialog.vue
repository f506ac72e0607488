<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import { useViewStore } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import UiText from '@renderer/ui/UiText.vue'
import type { Moment } from '@shared/campaign/fields'
import { messageOf, Refusal } from '@shared/refusal'
import { lastClockTime, parseDestination } from '@shared/scheduler/steps'
import { computed, shallowRef } from 'vue'
import MovePreview from './MovePreview.vue'
import { goTo } from './moving'
import { fromNow } from './wording'

const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const view = useViewStore()
const text = shallowRef<string>()

/** Half-typed text has no destination, and is refused only when it is sent. */
const to = computed(() => {
  try {
    return parseDestination(text.value ?? '', campaign.value)
  } catch {
    return undefined
  }
})

/** Someone who types 3:10 to look at it more often means the one that has been. */
const earlier = computed(() =>
  to.value === undefined ? undefined : lastClockTime(text.value ?? '', campaign.value),
)

async function move(): Promise<void> {
  await goTo((latest) => parseDestination(text.value ?? '', latest)).catch((error: unknown) => {
    throw new Refusal(messageOf(error), 'to')
  })
  emit('close')
}

function look(moment?: Moment): void {
  view.lookAt(moment)
  emit('close')
}
</script>

<template>
  <UiDialog title="Go to another time" @update:open="emit('close')">
    <UiForm :action="move">
      <UiText
        v-model="text"
        label="Duration or time"
        name="to"
        hint="Such as 45m, 2d 4h, 3 rounds, 7:30, yesterday 23:00 or 20m ago"
      />
      <MovePreview v-if="to !== undefined" :to />
      <template #buttons>
        <UiButton type="submit" look="primary">
          {{ to !== undefined && to < campaign.now ? 'Go back' : 'Advance' }}
        </UiButton>
        <UiButton :disabled="to === undefined" @click="look(to)">Only look</UiButton>
        <UiButton v-if="earlier !== undefined" @click="look(earlier)">
          Look at the last one, {{ fromNow(earlier, campaign) }}
        </UiButton>
      </template>
    </UiForm>
  </UiDialog>
</template>
