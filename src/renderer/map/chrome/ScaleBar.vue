<script setup lang="ts">
import { FEET_PER_UNIT } from '@shared/campaign/map'
import { roundLength } from '@shared/numbers'
import { computed } from 'vue'
import { distanceText, type Lens } from '../lens'

const { lens } = defineProps<{ lens: Lens }>()
const LONGEST = 140

const bar = computed(() => {
  const { unit } = lens.map
  const pixelsPerUnit = lens.pixelsPerFoot * FEET_PER_UNIT[unit]
  const length = roundLength(LONGEST / pixelsPerUnit)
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
