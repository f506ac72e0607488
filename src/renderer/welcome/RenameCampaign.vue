<script setup lang="ts">
import { useCampaign, useCampaignStore } from '@renderer/stores/campaign'
import { useCommand } from '@renderer/stores/commands'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiForm from '@renderer/ui/UiForm.vue'
import UiText from '@renderer/ui/UiText.vue'
import { shallowRef } from 'vue'

const store = useCampaignStore()
const campaign = useCampaign()
const open = shallowRef(false)
const name = shallowRef<string>()

useCommand('campaign-rename', () => {
  name.value = campaign.value.settings.name
  open.value = true
})

async function rename(): Promise<void> {
  await store.commit(({ settings }) => ({
    label: 'Rename the campaign',
    patch: { set: { settings: { ...settings, name: name.value ?? '' } } },
  }))
  open.value = false
}
</script>

<template>
  <UiDialog v-if="open" v-model:open="open" title="Rename the campaign">
    <UiForm :action="rename">
      <UiText v-model="name" label="Name" name="name" :hint="`Its folder stays ${store.folder}`" />
      <template #buttons><UiButton type="submit" look="primary">Rename</UiButton></template>
    </UiForm>
  </UiDialog>
</template>
