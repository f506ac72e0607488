<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; title: string }>()
</script>

<template>
  <div class="empty stack">
    <component :is="icon" class="picture" />
    <h2>{{ title }}</h2>
    <p class="muted"><slot /></p>
    <div v-if="$slots.buttons" class="row wrap"><slot name="buttons" /></div>
  </div>
</template>

<style scoped>
.empty {
  align-items: center;
  max-width: 440px;
  margin: auto;
  padding: var(--space-5);
  text-align: center;
}

p {
  text-wrap: balance;
}

.row {
  justify-content: center;
}

svg.picture {
  width: 40px;
  height: 40px;
  color: var(--accent);
  stroke-width: 1.25;
}
</style>
