<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import type { EventDraft } from '@renderer/stores/selection'
import { reviseCasting } from '@shared/entry/castings'
import { reviseItem } from '@shared/entry/items'
import EventField from './EventField.vue'
import type { FieldName } from './event-forms'

defineProps<{ rows: FieldName[][] }>()
const draft = defineModel<EventDraft>({ required: true })
const campaign = useCampaign()

function update(next: EventDraft): void {
  const revise = next.kind === 'item' ? reviseItem : reviseCasting
  draft.value = revise(campaign.value, draft.value, next)
}
</script>

<template>
  <div v-for="row in rows" :key="row.join()" class="columns">
    <EventField
      v-for="field in row"
      :key="field"
      :field
      :model-value="draft"
      @update:model-value="update"
    />
  </div>
</template>
