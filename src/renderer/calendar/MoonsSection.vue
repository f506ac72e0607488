<script setup lang="ts">
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiNumber from '@renderer/ui/UiNumber.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiText from '@renderer/ui/UiText.vue'
import type { Choice } from '@renderer/ui/choice'
import type { MoonDefinition } from '@shared/calendar/parts'
import { settle } from '@shared/numbers'
import ListEditor from './ListEditor.vue'
import { useCalendarDraft } from './draft'

const editor = useCalendarDraft()

const ROUNDINGS: Choice<MoonDefinition['rounding']>[] = [
  { value: 'down', label: 'The earlier phase' },
  { value: 'up', label: 'The later phase' },
]

const newMoon = (): MoonDefinition => ({ name: 'Moon', cycle: 28, shift: 0 })
const newPhase = (): NonNullable<MoonDefinition['phases']>[number] => ({ days: 1, step: 0 })

const hasDetails = ({ steps, phases, waitsWithWeek }: MoonDefinition): boolean =>
  Boolean(steps ?? phases ?? waitsWithWeek)

function showToday(moon: MoonDefinition, fraction: number): void {
  const { calendar, draft } = editor
  const today = calendar.moonDay(moon, calendar.dayNumberOf(draft.start))
  moon.shift = settle(today - fraction * moon.cycle)
}
</script>

<template>
  <ListEditor
    noun="moon"
    path="moons"
    :create="newMoon"
    :has-details
    :model-value="editor.draft.moons"
    @update:model-value="editor.draft.moons = $event ?? []"
  >
    <template #default="{ item, index, path }">
      <UiText v-model="item.name" label="Name" :name="`${path}.name`" :hide-label="index > 0" />
      <UiNumber
        v-model="item.cycle"
        label="Cycle in days"
        :name="`${path}.cycle`"
        :hide-label="index > 0"
      />
    </template>
    <template #details="{ item, path }">
      <div class="row wrap">
        <UiButton :disabled="!!editor.fault" @click="showToday(item, 0)"
          >Make it new today</UiButton
        >
        <UiButton :disabled="!!editor.fault" @click="showToday(item, 0.5)"
          >Make it full today</UiButton
        >
      </div>
      <UiNumber
        v-model="item.shift"
        label="Shift"
        hint="Days from the first day of year 1 to any one new moon."
        :name="`${path}.shift`"
      />
      <div class="columns">
        <UiNumber
          v-model="item.steps"
          label="Steps to a cycle"
          placeholder="The usual 8"
          :name="`${path}.steps`"
        />
        <UiSelect
          v-model="item.rounding"
          label="A day between two shows"
          none="The nearer phase"
          :disabled="item.steps === undefined"
          :choices="ROUNDINGS"
        />
      </div>
      <UiCheck v-model="item.waitsWithWeek" label="It stands still on days outside the week" />
      <ListEditor
        v-slot="{ item: phase, index, path: own }"
        v-model="item.phases"
        noun="named phase"
        ordered
        :path="`${path}.phases`"
        :create="newPhase"
      >
        <UiText v-model="phase.name" label="Phase" :name="`${own}.name`" :hide-label="index > 0" />
        <UiNumber v-model="phase.days" label="Days" :name="`${own}.days`" :hide-label="index > 0" />
        <UiNumber
          v-model="phase.step"
          label="Step, 0 is new"
          :name="`${own}.step`"
          :hide-label="index > 0"
        />
      </ListEditor>
    </template>
  </ListEditor>
</template>
