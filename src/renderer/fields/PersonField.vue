<script setup lang="ts">
import { useCampaign, useRows } from '@renderer/stores/campaign'
import type { FieldProps } from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { deadAt } from '@shared/campaign/deaths'
import type { Id, Moment } from '@shared/campaign/fields'
import { byTypeThenName, type Person } from '@shared/campaign/person'
import { computed } from 'vue'

const { only, aliveAt, ...field } = defineProps<
  FieldProps & { none?: string; only?: (person: Person) => boolean; aliveAt?: Moment }
>()
const model = defineModel<Id | undefined>()
const campaign = useCampaign()
const people = useRows('people')

const dead = computed(() => (aliveAt === undefined ? undefined : deadAt(campaign.value, aliveAt)))
const fits = (person: Person): boolean => !dead.value?.has(person.id) && (only?.(person) ?? true)

const choices = computed(() =>
  people.value
    .filter((person) => person.id === model.value || fits(person))
    .sort(byTypeThenName)
    .map(({ id, name }) => ({ value: id, label: name })),
)
</script>

<template>
  <UiSelect v-model="model" v-bind="field" :choices />
</template>
