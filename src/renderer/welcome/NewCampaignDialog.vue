<script setup lang="ts">
import { call } from '@renderer/bridge'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import UiText from '@renderer/ui/UiText.vue'
import { shallowRef } from 'vue'
import FolderField from './FolderField.vue'
import { useAppInfo } from './app-info'

const open = defineModel<boolean>('open')
const info = useAppInfo()
const name = shallowRef<string>()
const parent = shallowRef('')

async function create(): Promise<void> {
  await call('campaign-create', {
    name: name.value ?? '',
    parent: parent.value.trim() || undefined,
  })
  open.value = false
}
</script>

<template>
  <UiDialog v-model:open="open" title="New campaign">
    <UiForm :action="create">
      <UiText v-model="name" label="Name" name="name" />
      <FolderField
        v-model="parent"
        label="Keep it in"
        name="parent"
        hint="It gets a folder of its own here. Every change is saved as you make it."
        :placeholder="info?.defaultFolder"
        :can-browse="info?.host === 'desktop'"
      />
      <template #buttons><UiButton type="submit" look="primary">Create</UiButton></template>
    </UiForm>
  </UiDialog>
</template>
