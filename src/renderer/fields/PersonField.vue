<script setup lang="ts">
import { useRows } from '@renderer/stores/campaign'
import type { FieldProps } from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import type { Id } from '@shared/campaign/fields'
import { byTypeThenName, type Person } from '@shared/campaign/person'
import { computed } from 'vue'

const { only, ...field } = defineProps<
  FieldProps & { none?: string; only?: (person: Person) => boolean }
>()
const model = defineModel<Id | undefined>()
const people = useRows('people')

const choices = computed(() =>
  people.value
    .filter((person) => person.id === model.value || (only?.(person) ?? true))
    .sort(byTypeThenName)
    .map(({ id, name }) => ({ value: id, label: name })),
)
</script>

<template>
  <UiSelect v-model="model" v-bind="field" :choices />
</template>
