<script setup lang="ts">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { rulesTab, TABS } from './tabs'
</script>

<template>
  <TabsRoot v-model="rulesTab" class="rules">
    <header class="row wrap">
      <h1>Rules</h1>
      <TabsList class="row" aria-label="Parts of the rules">
        <TabsTrigger v-for="(_, name) in TABS" :key="name" :value="name" class="tab">
          {{ name }}
        </TabsTrigger>
      </TabsList>
    </header>
    <TabsContent v-for="(tab, name) in TABS" :key="name" :value="name" class="content">
      <component :is="tab" />
    </TabsContent>
  </TabsRoot>
</template>

<style scoped>
.rules {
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
