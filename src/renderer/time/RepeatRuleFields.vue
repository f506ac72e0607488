<script setup lang="ts">
import DurationField from '@renderer/fields/DurationField.vue'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNumber from '@renderer/ui/UiNumber.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { type Choice, choicesOf, positionsOf } from '@renderer/ui/choice'
import { QUARTERS } from '@shared/calendar/moons'
import type { RepeatRule } from '@shared/calendar/repeat'
import { computed } from 'vue'

const rule = defineModel<RepeatRule>({ required: true })
const emit = defineEmits<{ pressed: [] }>()
const campaign = useCampaign()
const definition = computed(() => campaign.value.calendar.definition)

const weeks = computed((): Choice<number | 'last'>[] => {
  const { months, week } = definition.value
  const length = Math.ceil(Math.max(...months.map(({ days }) => days)) / week.days.length)
  const numbered = Array.from({ length }, (_, index) => ({
    value: index + 1,
    label: `No. ${index + 1}`,
  }))
  return [...numbered, { value: 'last', label: 'Last' }]
})

function set(field: string, value: unknown): void {
  rule.value = { ...rule.value, [field]: value }
}

function toggle(weekdays: number[], day: number): void {
  const next = weekdays.includes(day) ? weekdays.filter((d) => d !== day) : [...weekdays, day]
  if (next.length === 0) return
  set(
    'weekdays',
    next.sort((a, b) => a - b),
  )
  emit('pressed')
}
</script>

<template>
  <div v-if="rule.kind === 'weekdays'" class="days row wrap" role="group" aria-label="Weekdays">
    <UiButton
      v-for="(name, day) in definition.week.days"
      :key="day"
      :pressed="rule.weekdays.includes(day)"
      @click="toggle(rule.weekdays, day)"
    >
      {{ name }}
    </UiButton>
  </div>
  <div v-else class="columns">
    <DurationField
      v-if="rule.kind === 'interval'"
      label="Every"
      required
      :model-value="rule.seconds"
      @update:model-value="set('seconds', $event)"
    />
    <UiNumber
      v-if="rule.kind === 'date'"
      label="Day"
      required
      :model-value="rule.day"
      @update:model-value="set('day', $event)"
    />
    <template v-if="rule.kind === 'nth-weekday'">
      <UiSelect
        label="Which"
        :choices="weeks"
        :model-value="rule.nth"
        @update:model-value="set('nth', $event)"
      />
      <UiSelect
        label="Weekday"
        :choices="positionsOf(definition.week.days)"
        :model-value="rule.weekday"
        @update:model-value="set('weekday', $event)"
      />
    </template>
    <template v-if="rule.kind === 'moon'">
      <UiSelect
        label="Phase"
        :choices="choicesOf(QUARTERS)"
        :model-value="rule.phase"
        @update:model-value="set('phase', $event)"
      />
      <UiSelect
        label="Moon"
        :choices="positionsOf(definition.moons)"
        :model-value="rule.moon"
        @update:model-value="set('moon', $event)"
      />
    </template>
    <UiSelect
      v-if="rule.kind === 'date' || rule.kind === 'nth-weekday'"
      label="Month"
      none="Each"
      :choices="positionsOf(definition.months)"
      :model-value="rule.month"
      @update:model-value="set('month', $event)"
    />
  </div>
</template>

<style scoped>
.days {
  gap: var(--space-1);
}
</style>
