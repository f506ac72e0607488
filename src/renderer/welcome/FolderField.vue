<script setup lang="ts">
import { call } from '@renderer/bridge'
import UiButton from '@renderer/ui/UiButton.vue'
import UiField, { type FieldProps } from '@renderer/ui/UiField.vue'

const { canBrowse, placeholder, ...field } = defineProps<
  FieldProps & { canBrowse: boolean; placeholder?: string }
>()
const emit = defineEmits<{ chosen: [] }>()
const model = defineModel<string>({ required: true })

async function browse(): Promise<void> {
  const folder = await call('folder-choose', {})
  if (!folder) return
  model.value = folder
  emit('chosen')
}
</script>

<template>
  <UiField v-slot="{ control }" v-bind="{ ...field }">
    <div class="row">
      <input v-model="model" v-bind="control" class="control" :placeholder />
      <UiButton v-if="canBrowse" @click="browse">Browse…</UiButton>
    </div>
  </UiField>
</template>
