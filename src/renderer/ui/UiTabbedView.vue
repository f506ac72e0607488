<script setup lang="ts">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import type { Component } from 'vue'

defineProps<{ title: string; tabs: Record<string, Component> }>()
const model = defineModel<string>({ required: true })
</script>

<template>
  <TabsRoot v-model="model" class="tabbed">
    <header class="row wrap">
      <h1>{{ title }}</h1>
      <TabsList class="row" :aria-label="`Parts of the ${title.toLowerCase()}`">
        <TabsTrigger v-for="(_, name) in tabs" :key="name" :value="name" class="tab">
          {{ name }}
        </TabsTrigger>
      </TabsList>
    </header>
    <TabsContent v-for="(tab, name) in tabs" :key="name" :value="name" class="content">
      <component :is="tab" />
    </TabsContent>
  </TabsRoot>
</template>

<style scoped>
.tabbed {
  display: flex;
  flex-direction: column;
  height: 100%;
}

header {
  gap: 0 var(--space-5);
  padding: var(--space-2) var(--space-5) 0;
  border-bottom: 1px solid var(--line);
}

.tab {
  padding: 14px var(--space-2);
  border: 0;
  border-bottom: 2px solid transparent;
  background: none;
  color: var(--muted);
  font-weight: 500;
  cursor: pointer;
}

.tab[data-state='active'] {
  border-color: var(--accent);
  color: var(--text);
}

.content {
  flex: 1;
  min-height: 0;
  outline-offset: -2px;
}
</style>
