<script setup lang="ts">
import type { EventDraft } from '@renderer/stores/selection'
import UiDisclosure from '@renderer/ui/UiDisclosure.vue'
import { formKey } from '@renderer/ui/form'
import { computed, inject, shallowRef, watch } from 'vue'
import EventRows from './EventRows.vue'
import { EVENT_FORMS, type FieldName } from './event-forms'

const draft = defineModel<EventDraft>({ required: true })

const main = computed((): FieldName[][] => [...EVENT_FORMS[draft.value.kind].main, ['at']])
const more = computed((): FieldName[][] => {
  const note: FieldName[][] = main.value.flat().includes('note') ? [] : [['note']]
  return [['repeat'], ...(EVENT_FORMS[draft.value.kind].more ?? []), ...note]
})

const showsMore = shallowRef([draft.value.id, draft.value.repeat].some(Boolean))
const form = inject(formKey)
watch(
  () => form?.failure.value?.field,
  (path) => (showsMore.value ||= more.value.flat().some((field) => path?.startsWith(field))),
)
</script>

<template>
  <EventRows v-model="draft" :rows="main" />
  <UiDisclosure v-model:open="showsMore" label="Repeats, and more">
    <EventRows v-model="draft" :rows="more" />
  </UiDisclosure>
</template>
