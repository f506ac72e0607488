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

/* Dark in both themes, since the bands' colours are made to glow. */
.meter {
  display: inline-flex;
  gap: 1px;
  padding: 3px;
  border-radius: 3px;
  background: #0e0f14;
}

i {
  width: 2px;
  height: 8px;
  background: #343848;
}

.lit {
  background: var(--band);
}
</style>
