<script setup lang="ts">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { type Component, computed } from 'vue'

const { tabs } = defineProps<{ title: string; tabs: Record<string, Component> }>()
const model = defineModel<string>({ required: true })

/** A tab's value becomes part of an element's id, where a name with a space cannot go. */
const position = computed({
  get: () => String(Object.keys(tabs).indexOf(model.value)),
  set: (index) => (model.value = Object.keys(tabs)[Number(index)] as string),
})
</script>

<template>
  <TabsRoot v-model="position" class="tabbed">
    <header class="view-header">
      <h1>{{ title }}</h1>
      <TabsList class="tabs row" :aria-label="`Parts of the ${title.toLowerCase()}`">
        <TabsTrigger
          v-for="(_, name, index) in tabs"
          :key="name"
          :value="String(index)"
          class="tab"
        >
          {{ name }}
        </TabsTrigger>
      </TabsList>
    </header>
    <TabsContent
      v-for="(tab, name, index) in tabs"
      :key="name"
      :value="String(index)"
      class="content"
    >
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

h1 {
  margin-right: var(--space-4);
}

.tabs {
  align-items: stretch;
  align-self: stretch;
  overflow-x: auto;
}

.tab {
  padding: var(--space-2) var(--space-2) var(--space-1);
  border: 0;
  border-bottom: 2px solid transparent;
  background: none;
  color: var(--muted);
  font-weight: 500;
  white-space: nowrap;
  outline-offset: -2px;
  cursor: pointer;
}

.tab[data-state='active'] {
  border-color: var(--accent);
  color: var(--text);
}

/* A grid, so that an empty state finds the middle as it does in the other views. */
.content[data-state='active'] {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  flex: 1;
  min-height: 0;
  outline-offset: -2px;
}
</style>
