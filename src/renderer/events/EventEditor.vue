<script setup lang="ts">
import { commitCorrection } from '@renderer/stores/editing'
import type { EventDraft } from '@renderer/stores/selection'
import UiForm from '@renderer/ui/UiForm.vue'
import { useEditedCopy } from '@renderer/ui/edited-copy'
import type { GameEvent } from '@shared/campaign/event'
import { acceptEvent, saveEvent } from '@shared/entry/logging'
import EventFields from './EventFields.vue'

const { event } = defineProps<{ event: GameEvent }>()

const { draft, save } = useEditedCopy<EventDraft>(
  () => event,
  (edited) => commitCorrection((campaign) => saveEvent(campaign, acceptEvent(edited))),
)
</script>

<template>
  <UiForm :action="save" inline><EventFields v-model="draft" /></UiForm>
</template>
