<script setup lang="ts">
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiNumber from '@renderer/ui/UiNumber.vue'
import UiText from '@renderer/ui/UiText.vue'
import type { LeapDay } from '@shared/calendar/parts'
import YearRuleFields from './YearRuleFields.vue'

defineProps<{ path: string }>()
const leap = defineModel<LeapDay>({ required: true })
</script>

<template>
  <YearRuleFields v-model="leap.years" :path="`${path}.years`" />
  <UiCheck v-model="leap.outsideWeek" label="Outside the week" />
  <UiCheck
    label="It adds a weekday to this month’s week"
    :model-value="leap.addsWeekday !== undefined"
    @update:model-value="
      leap.addsWeekday = $event ? { name: leap.name ?? 'Leap day', after: 0 } : undefined
    "
  />
  <div v-if="leap.addsWeekday" class="columns">
    <UiText v-model="leap.addsWeekday.name" label="Its name" :name="`${path}.addsWeekday.name`" />
    <UiNumber
      v-model="leap.addsWeekday.after"
      label="After this many weekdays"
      :name="`${path}.addsWeekday.after`"
    />
  </div>
</template>
