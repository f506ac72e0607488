<script setup lang="ts">
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiText from '@renderer/ui/UiText.vue'
import type { Choice } from '@renderer/ui/choice'
import type { CalendarDate, EraDefinition } from '@shared/calendar/parts'
import DateFields from './DateFields.vue'
import ListEditor from './ListEditor.vue'
import { useCalendarDraft } from './draft'

const editor = useCalendarDraft()

const NUMBERINGS: Choice<EraDefinition['numbering']>[] = [
  { value: 'restart', label: 'Start again from 1' },
  { value: 'countdown', label: 'Count down to 1' },
]

const today = (): CalendarDate => ({ ...editor.draft.start })

function newEra(): EraDefinition {
  const { length } = editor.draft.eras
  return { name: `Era ${length + 1}`, start: length > 0 ? today() : undefined }
}
</script>

<template>
  <ListEditor
    noun="era"
    path="eras"
    unfolded
    :create="newEra"
    :model-value="editor.draft.eras"
    @update:model-value="editor.draft.eras = $event ?? []"
  >
    <template #default="{ item, path }">
      <UiText v-model="item.name" label="Era" :name="`${path}.name`" />
      <UiText
        v-model="item.abbreviation"
        label="After the year"
        placeholder="Such as DR"
        :name="`${path}.abbreviation`"
      />
      <UiSelect v-model="item.numbering" label="Its years" none="Carry on" :choices="NUMBERINGS" />
    </template>
    <template #details="{ item, path }">
      <UiCheck
        label="It starts on a date"
        :hint="item.start ? undefined : 'Otherwise it covers all time before the other eras.'"
        :model-value="item.start !== undefined"
        @update:model-value="item.start = $event ? today() : undefined"
      />
      <template v-if="item.start">
        <DateFields v-model="item.start" label="First day" :path="`${path}.start`" />
        <UiCheck v-model="item.endsYear" label="The year is cut short after that day" />
      </template>
      <p
        v-else-if="editor.fault?.field === `calendar.${path}.start`"
        class="small error"
        role="alert"
      >
        {{ editor.fault.message }}
      </p>
    </template>
  </ListEditor>
</template>
