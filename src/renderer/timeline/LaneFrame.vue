<script setup lang="ts">
defineProps<{ name: string; height: number; slide: number; note?: string }>()
</script>

<template>
  <section class="lane" :aria-label="`${name} lane`">
    <header class="row wrap small muted">
      <h2>{{ name }}</h2>
      <span v-if="note">{{ note }}</span>
      <slot name="legend" />
    </header>
    <div class="window" :style="{ height: `${height}px` }">
      <div class="sheet" :style="{ translate: `${slide}px`, '--hidden': `${-slide}px` }">
        <slot />
      </div>
    </div>
  </section>
</template>

<style scoped>
.lane {
  border-bottom: 1px solid var(--line);
}

header {
  gap: 0 var(--space-3);
  padding: var(--space-1) var(--space-5) 2px;
}

h2 {
  font-size: 0.6875rem;
  letter-spacing: 0.06em;
  text-transform: uppercase;
}

.window {
  box-sizing: content-box;
  padding-bottom: 3px;
  overflow: clip;
}

.sheet {
  position: relative;
  height: 100%;
}
</style>
