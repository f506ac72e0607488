<script setup lang="ts">
import { percent } from '@shared/words'

defineProps<{ chance: number }>()
</script>

<template>
  <span class="chance" :class="{ muted: chance === 0 }">
    <span class="track" aria-hidden="true"><i :style="{ width: percent(chance) }" /></span>
    <span class="figure">{{ percent(chance) }}</span>
  </span>
</template>

<style scoped>
.chance {
  display: inline-flex;
  align-items: center;
  gap: var(--space-1);
  white-space: nowrap;
}

.track {
  width: 26px;
  height: 5px;
  overflow: hidden;
  border-radius: 3px;
  background: var(--line);
}

i {
  display: block;
  height: 100%;
  background: var(--accent);
}

.figure {
  min-width: 2.3em;
  text-align: right;
}
</style>
