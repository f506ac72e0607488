<script setup lang="ts">
import { FEET_PER_UNIT } from '@shared/campaign/map'
import { computed } from 'vue'
import { distanceText, type Lens } from '../lens'

const { lens } = defineProps<{ lens: Lens }>()
const LONGEST = 140

const bar = computed(() => {
  const { unit } = lens.map
  const pixelsPerUnit = lens.pixelsPerFoot * FEET_PER_UNIT[unit]
  const most = LONGEST / pixelsPerUnit
  const power = 10 ** Math.floor(Math.log10(most))
  const length = power * ([5, 2].find((round) => round * power <= most) ?? 1)
  return { width: length * pixelsPerUnit, text: distanceText(length * FEET_PER_UNIT[unit], unit) }
})
</script>

<template>
  <div class="scale floating small" data-testid="map-scale">
    <div :style="{ width: `${bar.width}px` }">
      {{ lens.map.scaleIsGuess ? `${bar.text}?` : bar.text }}
    </div>
  </div>
</template>

<style scoped>
.scale {
  padding: 2px var(--space-2) 6px;
  text-align: center;
  white-space: nowrap;
}

.scale div {
  --tick: linear-gradient(currentcolor, currentcolor);

  border-bottom: 1.5px solid;
  background:
    var(--tick) left bottom / 1.5px 5px no-repeat,
    var(--tick) right bottom / 1.5px 5px no-repeat;
}
</style>
