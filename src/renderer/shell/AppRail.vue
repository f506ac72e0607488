<script setup lang="ts">
import { CircleHelp, Menu, Redo2, Search, Undo2 } from '@lucide/vue'
import { useCampaignStore } from '@renderer/stores/campaign'
import {
  commandList,
  isAvailable,
  keysOf,
  runCommand,
  titleOf,
  useCommand,
} from '@renderer/stores/commands'
import { useViewStore, type ViewName } from '@renderer/stores/view'
import UiButton from '@renderer/ui/UiButton.vue'
import UiMenu, { type MenuEntry } from '@renderer/ui/UiMenu.vue'
import { useCramped } from '@renderer/ui/cramped'
import { COMMANDS } from '@shared/commands'
import { computed } from 'vue'
import { VIEWS } from './features'

const store = useCampaignStore()
const view = useViewStore()
const isCramped = useCramped()
const names = Object.keys(VIEWS) as ViewName[]
for (const name of names) useCommand(`view-${name}`, () => (view.name = name))

/** The browser host has no native menu, so what has no other button must be here. */
function entriesOf(...menus: string[]): MenuEntry[] {
  return commandList
    .filter(({ id, menu }) => menus.includes(menu) && isAvailable(id) && !id.startsWith('view-'))
    .map(({ id, label, menu, group }) => ({
      label,
      keys: keysOf(id),
      group: `${menu} ${group}`,
      run: () => runCommand(id),
    }))
}
const campaignEntries = computed(() => entriesOf('File', 'View'))
const helpEntries = computed(() => entriesOf('Help'))
</script>

<template>
  <nav class="rail" :class="{ slim: isCramped }" aria-label="Views">
    <UiMenu :entries="campaignEntries" side="right">
      <UiButton :icon="Menu" label="Campaign menu" look="quiet" />
    </UiMenu>
    <button
      v-for="name in names"
      :key="name"
      class="view"
      :aria-current="view.name === name ? 'page' : undefined"
      :title="titleOf(`view-${name}`)"
      @click="view.name = name"
    >
      <component :is="VIEWS[name].icon" />
      <span :class="{ 'visually-hidden': isCramped }">{{ COMMANDS[`view-${name}`].label }}</span>
    </button>
    <span class="grow" />
    <slot />
    <UiButton
      :icon="Search"
      :label="titleOf('palette')"
      look="quiet"
      @click="runCommand('palette')"
    />
    <UiButton
      :icon="Undo2"
      :label="`Undo ${store.history.undo ?? ''}`.trim()"
      :disabled="!store.history.undo"
      look="quiet"
      @click="runCommand('undo')"
    />
    <UiButton
      :icon="Redo2"
      :label="`Redo ${store.history.redo ?? ''}`.trim()"
      :disabled="!store.history.redo"
      look="quiet"
      @click="runCommand('redo')"
    />
    <UiMenu :entries="helpEntries" side="right">
      <UiButton :icon="CircleHelp" label="Help" look="quiet" />
    </UiMenu>
  </nav>
</template>

<style scoped>
.rail {
  display: flex;
  flex-direction: column;
  grid-area: rail;
  align-items: center;
  gap: var(--space-1);
  padding: var(--space-3) var(--space-1);
  overflow: hidden auto;
  border-right: 1px solid var(--line);
  background: var(--surface);
}

.rail > :first-child {
  margin-bottom: var(--space-2);
}

.view {
  position: relative;
  display: grid;
  flex: none;
  justify-items: center;
  gap: 3px;
  width: 58px;
  padding: var(--space-2) 0 6px;
  border: 0;
  border-radius: var(--radius);
  background: none;
  color: var(--muted);
  font-size: var(--text-tiny);
  cursor: pointer;
}

.slim {
  gap: 2px;
}

.slim .view {
  width: 32px;
  padding: var(--space-1) 0;
}

.view svg {
  width: 20px;
  height: 20px;
}

.view:hover {
  background: var(--hover);
  color: var(--text);
}

.view[aria-current] {
  background: var(--accent-soft);
  color: var(--accent);
}
</style>
