<script setup lang="ts">
import { computed } from 'vue'
import type { Lens } from './lens'

const { lens } = defineProps<{ lens: Lens }>()

const inset = computed(() => {
  const { x, y, width, height } = lens.boxOf(lens.map)
  const gaps = [y, lens.width - x - width, lens.height - y - height, x]
  return gaps.map((gap) => `${Math.max(0, gap)}px`).join(' ')
})
</script>

<template>
  <div class="ground" :style="{ inset }" />
</template>

<style scoped>
.ground {
  position: absolute;
  background: var(--blank-ground);
}
</style>
