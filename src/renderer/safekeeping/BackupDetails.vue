<script setup lang="ts">
import { call } from '@renderer/bridge'
import { useCampaignStore } from '@renderer/stores/campaign'
import { notifyUndoably } from '@renderer/stores/editing'
import UiButton from '@renderer/ui/UiButton.vue'
import UiNotice from '@renderer/ui/UiNotice.vue'
import type { Backup, BackupPreview } from '@shared/contract/safekeeping'
import { messageOf } from '@shared/refusal'
import { capitalised } from '@shared/words'
import { computed, onMounted, shallowRef } from 'vue'
import { whenTaken } from './backup-words'

const { backup } = defineProps<{ backup: Backup }>()
const emit = defineEmits<{ restored: [] }>()

const preview = shallowRef<BackupPreview>()
const failure = shallowRef<string>()
const isBusy = shallowRef(false)

const effects = computed(() =>
  [
    { title: 'Brings back', phrases: preview.value?.bringsBack ?? [] },
    { title: 'Changes back', phrases: preview.value?.reverts ?? [] },
    { title: 'Takes away', phrases: preview.value?.removes ?? [] },
  ].filter(({ phrases }) => phrases.length > 0),
)

async function attempt(work: () => Promise<unknown>): Promise<void> {
  isBusy.value = true
  failure.value = undefined
  await work().catch((error: unknown) => (failure.value = messageOf(error)))
  isBusy.value = false
}

onMounted(() =>
  attempt(async () => (preview.value = await call('backup-preview', { name: backup.name }))),
)

function restore(missingOnly: boolean): Promise<void> {
  return attempt(async () => {
    await useCampaignStore().perform('backup-restore', { name: backup.name, missingOnly })
    notifyUndoably(`Restored from ${whenTaken(backup)}.`)
    emit('restored')
  })
}
</script>

<template>
  <section class="stack" aria-label="What restoring would do" aria-live="polite">
    <UiNotice v-if="preview?.partial" tone="warning"
      >Only part of this backup can be read.</UiNotice
    >
    <div v-for="{ title, phrases } in effects" :key="title" class="stack tight">
      <h3>{{ title }}</h3>
      <ul class="phrases">
        <li v-for="phrase in phrases" :key="phrase">{{ capitalised(phrase) }}</li>
      </ul>
    </div>
    <p v-if="preview && effects.length === 0" class="muted">
      This backup is the same as the campaign is now.
    </p>
    <p v-if="isBusy" class="muted">Working…</p>
    <UiNotice v-if="failure" tone="error">{{ failure }}</UiNotice>
    <footer v-if="preview && effects.length > 0" class="stack">
      <p class="small muted">
        The campaign as it is now is backed up first, and you can undo a restore.
      </p>
      <div class="row wrap">
        <UiButton look="primary" :disabled="isBusy" @click="restore(false)"
          >Restore this backup</UiButton
        >
        <UiButton
          v-if="preview.bringsBack.length > 0 && effects.length > 1"
          :disabled="isBusy"
          @click="restore(true)"
        >
          Only bring back what is missing
        </UiButton>
      </div>
    </footer>
  </section>
</template>

<style scoped>
section {
  padding: var(--space-1);
}

.phrases {
  padding-left: var(--space-4);
}

footer {
  margin-top: auto;
}
</style>
