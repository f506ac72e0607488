<script setup lang="ts">
import UiCheck from '@renderer/ui/UiCheck.vue'
import type { Entry, Finding } from '@shared/handouts/handout'
import { summaryOf } from '@shared/handouts/sheet'
import { computed } from 'vue'
import LineField from './LineField.vue'

const { firstNumber } = defineProps<{ firstNumber: number }>()
const finding = defineModel<Finding>({ required: true })

/** As the page numbers them. A dropped aura has no number. */
const labels = computed(() => {
  let number = firstNumber
  return finding.value.entries.map(({ dropped }) => (dropped ? 'Dropped aura' : `Aura ${number++}`))
})

function edit(index: number, edits: Partial<Entry>): void {
  const { entries } = finding.value
  const entry = { ...(entries[index] as Entry), ...edits }
  finding.value = { ...finding.value, entries: entries.with(index, entry) }
}
</script>

<template>
  <div class="stack tight">
    <LineField
      label="Summary"
      :text="summaryOf(finding)"
      :model-value="finding.reworded"
      @update:model-value="finding = { ...finding, reworded: $event }"
    />
    <LineField
      v-for="(entry, index) in finding.entries"
      :key="index"
      :label="`${labels[index]} wording`"
      :text="entry.text"
      :dropped="entry.dropped"
      :model-value="entry.reworded"
      @update:model-value="edit(index, { reworded: $event })"
    >
      <UiCheck
        :label="labels[index] as string"
        :model-value="!entry.dropped"
        @update:model-value="edit(index, { dropped: !$event })"
      />
    </LineField>
  </div>
</template>
