<script setup lang="ts">
import { Archive } from '@lucide/vue'
import { call } from '@renderer/bridge'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import type { Backup } from '@shared/contract/safekeeping'
import { onMounted, shallowRef } from 'vue'
import BackupDetails from './BackupDetails.vue'
import { REASONS, whenTaken } from './backup-words'

const open = defineModel<boolean>('open')
const backups = shallowRef<Backup[]>()
const chosen = shallowRef<Backup>()

onMounted(async () => {
  backups.value = await call('backup-list', {})
  chosen.value = backups.value.find(({ reason }) => reason !== 'damaged') ?? backups.value[0]
})
</script>

<template>
  <UiDialog v-model:open="open" title="Backups" :width="760">
    <div v-if="chosen" class="backups">
      <ul class="list" aria-label="Backups, newest first">
        <li v-for="backup in backups" :key="backup.name">
          <button class="item" :aria-current="backup === chosen" @click="chosen = backup">
            <span class="grow">
              {{ whenTaken(backup) }}<br />
              <span class="small muted">{{ REASONS[backup.reason] }}</span>
            </span>
          </button>
        </li>
      </ul>
      <BackupDetails :key="chosen.name" :backup="chosen" @restored="open = false" />
    </div>
    <UiEmpty v-else-if="backups" :icon="Archive" title="No backups yet">
      Afterglow makes one each hour that you work, and when you close the campaign.
    </UiEmpty>
  </UiDialog>
</template>

<style scoped>
.backups {
  display: grid;
  grid-template: minmax(0, 1fr) / 230px minmax(0, 1fr);
  gap: var(--space-4);
  height: min(400px, 65vh);
}

.backups > * {
  overflow: auto;
}

.list {
  padding-right: var(--space-3);
  border-right: 1px solid var(--line);
}
</style>
