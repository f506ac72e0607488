<script setup lang="ts">
import UiNumber from '@renderer/ui/UiNumber.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { positionsOf } from '@renderer/ui/choice'
import type { CalendarDate } from '@shared/calendar/parts'
import { computed } from 'vue'
import { useCalendarDraft } from './draft'

defineProps<{ label: string; path: string }>()
const date = defineModel<CalendarDate>({ required: true })
const editor = useCalendarDraft()
const erasRenumber = computed(() => editor.draft.eras.some(({ numbering }) => numbering))
</script>

<template>
  <div class="columns" role="group" :aria-label="label">
    <UiNumber v-model="date.day" label="Day" :name="`${path}.day`" />
    <UiSelect
      v-model="date.month"
      label="Month"
      :name="`${path}.month`"
      :choices="positionsOf(editor.draft.months)"
    />
    <UiNumber
      v-model="date.year"
      label="Year"
      :hint="erasRenumber ? 'Counted through all eras' : undefined"
      :name="`${path}.year`"
    />
  </div>
</template>
