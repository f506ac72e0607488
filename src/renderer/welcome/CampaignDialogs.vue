<script setup lang="ts">
import { call } from '@renderer/bridge'
import { useCommand } from '@renderer/stores/commands'
import { shallowRef } from 'vue'
import NewCampaignDialog from './NewCampaignDialog.vue'
import OpenCampaignDialog from './OpenCampaignDialog.vue'

const isCreating = shallowRef(false)
const isOpening = shallowRef(false)
useCommand('campaign-new', () => (isCreating.value = true))
useCommand('campaign-open', () => (isOpening.value = true))
useCommand('campaign-close', () => call('campaign-close', {}))
useCommand('help-sample', () =>
  call('campaign-create', { name: 'Death at Thornfield', sample: true }),
)
</script>

<template>
  <NewCampaignDialog v-if="isCreating" v-model:open="isCreating" />
  <OpenCampaignDialog v-if="isOpening" v-model:open="isOpening" />
</template>
