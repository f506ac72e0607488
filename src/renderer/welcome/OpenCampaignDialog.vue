<script setup lang="ts">
import { openCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import { shallowRef, useTemplateRef } from 'vue'
import FolderField from './FolderField.vue'
import RecentCampaigns from './RecentCampaigns.vue'
import { useAppInfo } from './app-info'

const open = defineModel<boolean>('open')
const info = useAppInfo()
const form = useTemplateRef('form')
const folder = shallowRef('')

async function openFolder(): Promise<void> {
  await openCampaign(folder.value.trim())
  open.value = false
}

function openRecent(recent: string): unknown {
  folder.value = recent
  return form.value?.submit()
}
</script>

<template>
  <UiDialog v-model:open="open" title="Open a campaign" :width="560">
    <UiForm ref="form" :action="openFolder">
      <FolderField
        v-model="folder"
        label="Campaign folder"
        name="folder"
        :can-browse="info?.host === 'desktop'"
        @chosen="form?.submit()"
      />
      <template #buttons><UiButton type="submit" look="primary">Open</UiButton></template>
    </UiForm>
    <RecentCampaigns :recent="info?.recent ?? []" @open="openRecent" />
  </UiDialog>
</template>
