<script setup lang="ts">
import { call } from '@renderer/bridge'
import { useCommand } from '@renderer/stores/commands'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import { notify } from '@renderer/ui/toasts'
import { PORTABLE_LIMITS, PORTABLE_TOO_LARGE } from '@shared/contract/safekeeping'
import { messageOf, Refusal } from '@shared/refusal'
import { useFileDialog } from '@vueuse/core'
import { shallowRef } from 'vue'
import LogDialog from './LogDialog.vue'

const showsLog = shallowRef(false)
const unpacking = shallowRef<{ name: string; failure?: string }>()
const chooser = useFileDialog({ accept: '.zip', multiple: false, reset: true })

useCommand('help-log', () => (showsLog.value = true))
useCommand('portable-open', () => chooser.open())
chooser.onChange((files) => files?.[0] && openPortable(files[0]))

async function openPortable(file: File): Promise<void> {
  unpacking.value = { name: file.name }
  try {
    if (file.size > PORTABLE_LIMITS.bytes) throw new Refusal(PORTABLE_TOO_LARGE)
    const { folder } = await call('portable-open', {
      bytes: new Uint8Array(await file.arrayBuffer()),
    })
    unpacking.value = undefined
    notify(`Unpacked into ${folder}`)
  } catch (error) {
    unpacking.value = { name: file.name, failure: messageOf(error) }
  }
}
</script>

<template>
  <LogDialog v-if="showsLog" v-model:open="showsLog" />
  <UiDialog
    v-if="unpacking"
    :title="`Open “${unpacking.name}”`"
    @update:open="unpacking = undefined"
  >
    <UiNotice v-if="unpacking.failure" tone="error">{{ unpacking.failure }}</UiNotice>
    <p v-else role="status">Unpacking…</p>
    <template v-if="unpacking.failure" #buttons>
      <UiButton look="primary" @click="chooser.open()">Choose another file</UiButton>
    </template>
  </UiDialog>
</template>
