<script setup lang="ts">
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiNumber from '@renderer/ui/UiNumber.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiText from '@renderer/ui/UiText.vue'
import { positionsOf } from '@renderer/ui/choice'
import type { LeapDay, MonthDefinition } from '@shared/calendar/parts'
import { everyYears } from '@shared/calendar/year-rule'
import LeapDayFields from './LeapDayFields.vue'
import ListEditor from './ListEditor.vue'
import NamesField from './NamesField.vue'
import YearRuleFields from './YearRuleFields.vue'
import { useCalendarDraft } from './draft'

defineProps<{ path: string }>()
const month = defineModel<MonthDefinition>({ required: true })
const editor = useCalendarDraft()

const newLeapDay = (): LeapDay => ({ days: 1, years: [everyYears(4)] })
</script>

<template>
  <div class="columns">
    <UiText v-model="month.abbreviation" label="Abbreviation" :name="`${path}.abbreviation`" />
    <UiSelect
      v-model="month.firstWeekday"
      label="Starts on"
      none="Wherever the week is"
      :name="`${path}.firstWeekday`"
      :choices="positionsOf(month.weekdays ?? editor.draft.week.days)"
    />
  </div>
  <NamesField
    v-model="month.weekdays"
    label="A week of its own"
    placeholder="The usual weekdays"
    :name="`${path}.weekdays`"
  />
  <UiCheck
    label="A leap month, which only some years have"
    :model-value="month.years !== undefined"
    @update:model-value="month.years = $event ? [everyYears(4)] : undefined"
  />
  <YearRuleFields v-if="month.years" v-model="month.years" :path="`${path}.years`" />
  <ListEditor
    v-model="month.leapDays"
    noun="leap day"
    unfolded
    :path="`${path}.leapDays`"
    :create="newLeapDay"
  >
    <template #default="{ item, path: own }">
      <UiText v-model="item.name" label="Leap day" placeholder="No name" :name="`${own}.name`" />
      <UiNumber v-model="item.days" label="Days added" :name="`${own}.days`" />
      <UiNumber v-model="item.after" label="After day" placeholder="Last" :name="`${own}.after`" />
    </template>
    <template #details="{ item, path: own }">
      <LeapDayFields :model-value="item" :path="own" />
    </template>
  </ListEditor>
</template>
