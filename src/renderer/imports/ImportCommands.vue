<script setup lang="ts">
import { FileUp } from '@lucide/vue'
import { call } from '@renderer/bridge'
import { useCampaign } from '@renderer/stores/campaign'
import { useCommand } from '@renderer/stores/commands'
import { download } from '@renderer/ui/download'
import { SHEET_KINDS } from '@shared/sheets/columns'
import { refAutoReset, useEventListener, useFileDialog } from '@vueuse/core'
import { defineAsyncComponent, onUnmounted } from 'vue'
import { importFile, importQueue } from './importing'

const ImportDialog = defineAsyncComponent(() => import('./ImportDialog.vue'))
const campaign = useCampaign()

const chooser = useFileDialog({ reset: true })
chooser.onChange((files) => [...(files ?? [])].forEach(importFile))
useCommand('file-import', () => chooser.open())

for (const kind of SHEET_KINDS) {
  useCommand(`${kind}-export`, async () => {
    download(`${campaign.value.settings.name} ${kind}`, 'csv', await call('sheet-export', { kind }))
  })
}

/** A drag that ends elsewhere sends nothing more, so this lapses unless the drag keeps it up. */
const isDragging = refAutoReset(false, 500)

/** A drop target of another feature claims its files by preventing the default first. */
function claims(event: DragEvent): boolean {
  if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return false
  event.preventDefault()
  return true
}

useEventListener('dragover', (event) => (isDragging.value = claims(event)))
useEventListener('drop', (event) => {
  isDragging.value = false
  if (claims(event)) [...(event.dataTransfer?.files ?? [])].forEach(importFile)
})

useEventListener('paste', (event: ClipboardEvent) => {
  const { target, clipboardData, defaultPrevented } = event
  const isTyping = target instanceof Element && target.closest('input:read-write, textarea')
  if (isTyping || defaultPrevented || !clipboardData) return
  const text = clipboardData.getData('text/plain')
  const files = [...clipboardData.files]
  // A spreadsheet offers its cells both as text and as a picture; a file manager, a file and its path.
  const isPicture = (file: File): boolean => file.name === 'image.png'
  if (files.every(isPicture) && /\n.|^\{/.test(text.trim())) {
    importFile(new File(['\uFEFF', text], 'Pasted text'))
  } else
    for (const file of files) importFile(isPicture(file) ? new File([file], 'Pasted map') : file)
})

onUnmounted(() => importQueue.splice(0))
</script>

<template>
  <div v-if="isDragging" class="drop" aria-hidden="true">
    <p class="floating row"><FileUp /> Drop a map, a sheet, a spell list or a calendar</p>
  </div>
  <ImportDialog
    v-if="importQueue[0]"
    :key="importQueue[0].key"
    :file="importQueue[0].file"
    @done="importQueue.shift()"
  />
</template>

<style scoped>
.drop {
  position: fixed;
  inset: var(--space-2);
  z-index: 60;
  display: grid;
  place-items: center;
  border: 2px dashed var(--accent);
  border-radius: var(--radius-large);
  pointer-events: none;
}

.drop p {
  padding: var(--space-4) var(--space-5);
  font-size: var(--text-large);
}
</style>
