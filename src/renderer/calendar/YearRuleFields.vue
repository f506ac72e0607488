<script setup lang="ts">
import UiNumber from '@renderer/ui/UiNumber.vue'
import UiParsed from '@renderer/ui/UiParsed.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { everyYears, type YearRule } from '@shared/calendar/year-rule'
import { Refusal } from '@shared/refusal'
import ListEditor from './ListEditor.vue'

defineProps<{ path: string }>()
const rule = defineModel<YearRule | undefined>()

const OUTCOMES = [
  { value: false, label: 'Have it' },
  { value: true, label: 'Go without' },
]

function parseOffsets(text: string): number[] {
  const offsets = text
    .replaceAll('−', '-')
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(Number)
  if (offsets.every(Number.isInteger)) return offsets
  throw new Refusal('Enter whole numbers, such as 0 or 2, 5, 7.')
}
</script>

<template>
  <div class="stack tight">
    <ListEditor
      v-slot="{ item, index, path: own }"
      v-model="rule"
      noun="interval"
      ordered
      :path
      :create="() => everyYears(4)"
    >
      <UiNumber
        v-model="item.every"
        label="Every … years"
        :name="`${own}.every`"
        :hide-label="index > 0"
      />
      <UiParsed
        v-model="item.offsets"
        label="From years"
        :name="`${own}.offsets`"
        :hide-label="index > 0"
        :parse="parseOffsets"
        :format="(offsets) => offsets.join(', ')"
      />
      <UiSelect
        label="Those years"
        :hide-label="index > 0"
        :choices="OUTCOMES"
        :model-value="item.except ?? false"
        @update:model-value="item.except = $event || undefined"
      />
    </ListEditor>
    <p v-if="rule && rule.length > 1" class="small muted">
      The first line that fits a year decides, so exceptions go above their rule.
    </p>
  </div>
</template>
