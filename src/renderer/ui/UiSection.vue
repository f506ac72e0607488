<script setup lang="ts">
defineProps<{ title: string }>()
</script>

<template>
  <section class="section" :aria-label="title">
    <header class="row">
      <h3 class="grow">{{ title }}</h3>
      <slot name="aside" />
    </header>
    <slot />
  </section>
</template>

<style scoped>
.section {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
}

h3 {
  color: var(--muted);
  font-size: var(--text-tiny);
  letter-spacing: 0.06em;
  text-transform: uppercase;
}
</style>
