<script setup lang="ts">
import { BAND_COLOURS } from '@shared/rules/band-colours'
import { type Band, BANDS } from '@shared/rules/house-rules'
import { GLOSSARY } from './glossary'

defineProps<{ band: Band }>()
</script>

<template>
  <span class="band" :style="{ '--band': BAND_COLOURS[band] }" :title="GLOSSARY.band">
    <span class="meter" aria-hidden="true">
      <i v-for="(_, step) in BANDS" :key="step" :class="{ lit: step <= BANDS.indexOf(band) }" />
    </span>
    {{ band }}
  </span>
</template>

<style scoped>
.band {
  display: inline-flex;
  align-items: center;
  gap: 6px;
  white-space: nowrap;
}

.meter {
  display: inline-flex;
  gap: 1px;
}

i {
  width: 3px;
  height: 10px;
  border-radius: 1px;
  background: var(--line);
}

.lit {
  background: color-mix(in srgb, var(--band), #000 var(--band-shade));
}
</style>
