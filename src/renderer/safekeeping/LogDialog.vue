<script setup lang="ts">
import { call } from '@renderer/bridge'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import { download } from '@renderer/ui/download'
import type { Output } from '@shared/contract'
import { onMounted, shallowRef } from 'vue'

const SHOWN_CHARACTERS = 50_000

const open = defineModel<boolean>('open')
const log = shallowRef<Output<'log-read'>>()
onMounted(async () => (log.value = await call('log-read', {})))
</script>

<template>
  <UiDialog v-model:open="open" title="Error log" :width="720">
    <template v-if="log">
      <div
        v-if="log.text"
        class="log control"
        tabindex="0"
        role="log"
        aria-label="Errors, newest last"
      >
        <pre>{{ log.text.slice(-SHOWN_CHARACTERS) }}</pre>
      </div>
      <p v-else>Nothing has gone wrong.</p>
      <p class="small muted">Kept in {{ log.path }}. It is never sent anywhere.</p>
    </template>
    <template v-if="log?.text" #buttons>
      <UiButton @click="download('Afterglow log', 'txt', log.text)">Save a copy…</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
/* Reversed, so that it opens scrolled to the newest entry. */
.log {
  display: flex;
  flex-direction: column-reverse;
  max-height: 50vh;
  overflow: auto;
}

pre {
  margin: 0;
  font-size: var(--text-small);
  white-space: pre-wrap;
}
</style>
