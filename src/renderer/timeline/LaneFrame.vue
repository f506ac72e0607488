<script setup lang="ts">
import { inject, useTemplateRef, watchPostEffect } from 'vue'
import { slideKey } from './layout'

defineProps<{ name: string; height: number; note?: string }>()
const slide = inject(slideKey) as () => number
const sheet = useTemplateRef('sheet')

// Set outside the template, so that panning renders none of the lane's marks again.
watchPostEffect(() => sheet.value?.style.setProperty('translate', `${slide()}px`))
</script>

<template>
  <section class="lane" :aria-label="`${name} lane`">
    <header class="small muted">
      <h2>{{ name }}</h2>
      <slot name="legend" />
    </header>
    <div class="window">
      <div ref="sheet" class="sheet" :style="{ height: `${height}px` }"><slot /></div>
      <p v-if="note" class="small muted">{{ note }}</p>
    </div>
  </section>
</template>

<style scoped>
.lane {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  border-bottom: 1px solid var(--line);
}

.lane > * {
  grid-area: 1 / 1;
}

header {
  z-index: 2;
  width: var(--gutter);
  padding: 7px 0 7px var(--space-3);
  border-right: 1px solid var(--line);
  background: var(--surface);
}

h2 {
  font-size: var(--text-tiny);
  letter-spacing: 0.06em;
  text-transform: uppercase;
}

.window {
  padding: var(--space-1) 0 2px;
  overflow: clip;
}

.sheet {
  position: relative;
}

p {
  padding: 2px 0 0 calc(var(--gutter) + var(--space-2));
}
</style>
