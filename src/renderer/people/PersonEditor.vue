<script setup lang="ts">
import { commitCorrection } from '@renderer/stores/editing'
import UiForm from '@renderer/ui/UiForm.vue'
import { useEditedCopy } from '@renderer/ui/edited-copy'
import type { Person } from '@shared/campaign/person'
import { savePerson } from '@shared/entry/people'
import PersonFields from './PersonFields.vue'

const { person } = defineProps<{ person: Person }>()

const { draft, save } = useEditedCopy<Partial<Person>>(
  () => person,
  (edited) => commitCorrection((campaign) => savePerson(campaign, person.id, edited)),
)
</script>

<template>
  <UiForm :action="save" inline><PersonFields v-model="draft" /></UiForm>
</template>
