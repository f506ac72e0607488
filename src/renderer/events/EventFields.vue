<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import type { EventDraft } from '@renderer/stores/selection'
import UiDisclosure from '@renderer/ui/UiDisclosure.vue'
import { formKey } from '@renderer/ui/form'
import { reviseCasting } from '@shared/entry/castings'
import { computed, inject, shallowRef, watch } from 'vue'
import EventField from './EventField.vue'
import { EVENT_FORMS, type FieldName } from './event-forms'

const draft = defineModel<EventDraft>({ required: true })
const campaign = useCampaign()

const main = computed((): FieldName[][] => [...EVENT_FORMS[draft.value.kind].main, ['at']])
const more = computed((): FieldName[][] => {
  const note: FieldName[][] = main.value.flat().includes('note') ? [] : [['note']]
  return [['repeat'], ...(EVENT_FORMS[draft.value.kind].more ?? []), ...note]
})

const showsMore = shallowRef(draft.value.id !== undefined)
const form = inject(formKey)
watch(
  () => form?.failure.value?.field,
  (path) => (showsMore.value ||= more.value.flat().some((field) => path?.startsWith(field))),
)

function update(next: EventDraft): void {
  draft.value = reviseCasting(campaign.value, draft.value, next)
}
</script>

<template>
  <div v-for="row in main" :key="row.join()" class="columns">
    <EventField
      v-for="field in row"
      :key="field"
      :field
      :model-value="draft"
      @update:model-value="update"
    />
  </div>
  <UiDisclosure v-model:open="showsMore" label="Repeats, and more">
    <div v-for="row in more" :key="row.join()" class="columns">
      <EventField
        v-for="field in row"
        :key="field"
        :field
        :model-value="draft"
        @update:model-value="update"
      />
    </div>
  </UiDisclosure>
</template>
