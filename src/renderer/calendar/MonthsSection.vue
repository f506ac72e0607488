<script setup lang="ts">
import UiNumber from '@renderer/ui/UiNumber.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiText from '@renderer/ui/UiText.vue'
import { positionsOf } from '@renderer/ui/choice'
import type { MonthDefinition } from '@shared/calendar/parts'
import ListEditor from './ListEditor.vue'
import MonthFields from './MonthFields.vue'
import { useCalendarDraft } from './draft'

const editor = useCalendarDraft()

const KINDS = [
  { name: 'Month' },
  { name: 'Festival', festival: true },
  { name: 'Festival, no weekday', festival: true, outsideWeek: true },
  { name: 'Month, no weekday', outsideWeek: true },
]

const kindOf = (month: MonthDefinition): number =>
  KINDS.findIndex(
    ({ festival, outsideWeek }) =>
      !festival === !month.festival && !outsideWeek === !month.outsideWeek,
  )

function setKind(month: MonthDefinition, kind = 0): void {
  month.festival = KINDS[kind]?.festival
  month.outsideWeek = KINDS[kind]?.outsideWeek
}

const newMonth = (): MonthDefinition => ({ name: 'New month', days: 30 })

const hasDetails = ({ years, leapDays, weekdays, firstWeekday }: MonthDefinition): boolean =>
  (years ?? leapDays?.[0] ?? weekdays ?? firstWeekday) !== undefined
</script>

<template>
  <ListEditor
    noun="month"
    path="months"
    ordered
    :create="newMonth"
    :has-details
    :model-value="editor.draft.months"
    @update:model-value="editor.draft.months = $event ?? []"
  >
    <template #default="{ item, index, path }">
      <UiText v-model="item.name" label="Name" :name="`${path}.name`" :hide-label="index > 0" />
      <UiNumber v-model="item.days" label="Days" :name="`${path}.days`" :hide-label="index > 0" />
      <UiSelect
        label="Kind"
        :hide-label="index > 0"
        :choices="positionsOf(KINDS)"
        :model-value="kindOf(item)"
        @update:model-value="setKind(item, $event)"
      />
    </template>
    <template #details="{ item, path }"><MonthFields :model-value="item" :path /></template>
  </ListEditor>
</template>
