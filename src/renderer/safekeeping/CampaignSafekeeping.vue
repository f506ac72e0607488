<script setup lang="ts">
import { call } from '@renderer/bridge'
import { useCampaign, useCampaignStore } from '@renderer/stores/campaign'
import { useCommand } from '@renderer/stores/commands'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { download } from '@renderer/ui/download'
import { notify } from '@renderer/ui/toasts'
import { PORTABLE_EXTENSION } from '@shared/contract/safekeeping'
import { shallowRef } from 'vue'
import BackupsDialog from './BackupsDialog.vue'

const store = useCampaignStore()
const campaign = useCampaign()
const showsBackups = shallowRef(false)

useCommand('backups-show', () => (showsBackups.value = true))
useCommand('portable-export', async () => {
  const { name } = campaign.value.settings
  notify(`Packing ${name} with its maps…`)
  const bytes = await call('portable-export', {})
  download(name, PORTABLE_EXTENSION, bytes as Uint8Array<ArrayBuffer>)
})

async function dismissNotices(thenShowBackups = false): Promise<void> {
  store.notices = []
  showsBackups.value = thenShowBackups
  await call('notices-dismiss', {})
}
</script>

<template>
  <UiDialog
    v-if="store.notices.length > 0"
    title="About this campaign’s files"
    @update:open="dismissNotices()"
  >
    <UiNotice v-for="(notice, index) in store.notices" :key="index" tone="warning">{{
      notice
    }}</UiNotice>
    <template #buttons>
      <UiButton look="primary" @click="dismissNotices(true)">See the backups</UiButton>
      <UiButton @click="dismissNotices()">Carry on</UiButton>
    </template>
  </UiDialog>
  <BackupsDialog v-if="showsBackups" v-model:open="showsBackups" />
</template>
