<script setup lang="ts">
import { BookMarked } from '@lucide/vue'
import UiSection from '@renderer/ui/UiSection.vue'

defineProps<{ recent: readonly { folder: string; name: string }[] }>()
defineEmits<{ open: [folder: string] }>()
</script>

<template>
  <UiSection v-if="recent.length > 0" title="Recent">
    <ul class="list">
      <li v-for="{ folder, name } in recent" :key="folder">
        <button type="button" class="item" @click="$emit('open', folder)">
          <BookMarked class="muted" />
          <strong class="name truncate">{{ name }}</strong>
          <span class="grow truncate small muted" :title="folder">{{ folder }}</span>
        </button>
      </li>
    </ul>
  </UiSection>
</template>

<style scoped>
.name {
  max-width: 60%;
}
</style>
