<script setup lang="ts">
import type { MoonPhase } from '@shared/calendar/moons'
import { computed } from 'vue'

const { phase } = defineProps<{ phase: MoonPhase }>()

/** Half the rim on the lit side, closed by the ellipse where light meets dark. */
const lit = computed(() => {
  const waxes = phase.fraction < 0.5
  const bulge = Math.cos(phase.fraction * 2 * Math.PI)
  const inner = `${Math.abs(bulge * 6).toFixed(2)} 6 0 0 ${Number(waxes !== bulge > 0)}`
  return `M0 -6 A6 6 0 0 ${Number(waxes)} 0 6 A${inner} 0 -6`
})
</script>

<template>
  <svg class="moon" viewBox="-7 -7 14 14" role="img">
    <title>{{ phase.moon }}: {{ phase.name }}</title>
    <circle r="6" />
    <path :d="lit" />
  </svg>
</template>

<style scoped>
/* The same in both themes, so that a full moon is never the dark one. */
.moon {
  flex: none;
  width: 14px;
  height: 14px;
}

circle {
  fill: #2b2f3b;
  stroke: var(--line-strong);
}

path {
  fill: #ece7d4;
}
</style>
