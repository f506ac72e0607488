<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuRoot,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} from 'reka-ui'
import type { Component } from 'vue'
import { afterClosing } from './focus'

export interface MenuEntry {
  label: string
  /** A second line. */
  about?: string
  run: () => unknown
  icon?: Component
  keys?: string
  disabled?: boolean
  /** A line is drawn wherever this changes. */
  group?: string
}

const { side = 'bottom' } = defineProps<{
  entries: readonly MenuEntry[]
  side?: 'top' | 'right' | 'bottom'
}>()
const open = defineModel<boolean>('open')

let chosen: MenuEntry | undefined

function runChosen(): unknown {
  const entry = chosen
  chosen = undefined
  return entry && afterClosing(entry.run)
}
</script>

<template>
  <DropdownMenuRoot v-model:open="open" :modal="false">
    <DropdownMenuTrigger as-child><slot /></DropdownMenuTrigger>
    <DropdownMenuContent
      class="menu floating"
      :side
      :side-offset="6"
      :collision-padding="8"
      align="start"
      @close-auto-focus="runChosen"
    >
      <template v-for="(entry, index) in entries" :key="index">
        <DropdownMenuSeparator
          v-if="index > 0 && entry.group !== entries[index - 1]?.group"
          class="menu-line"
        />
        <DropdownMenuItem class="item" :disabled="entry.disabled" @select="chosen = entry">
          <component :is="entry.icon" v-if="entry.icon" class="muted" />
          <span class="grow"
            >{{ entry.label }}
            <span v-if="entry.about" class="menu-about small muted">{{ entry.about }}</span></span
          >
          <kbd v-if="entry.keys">{{ entry.keys }}</kbd>
        </DropdownMenuItem>
      </template>
    </DropdownMenuContent>
  </DropdownMenuRoot>
</template>

<style>
.menu {
  min-width: 220px;
  max-width: 420px;
  max-height: var(--reka-popper-available-height);
  padding: var(--space-1);
  overflow: auto;
  color: var(--text);
  outline: none;
}

/* Above the notifications, which would hide its last entries. */
.menu.floating {
  z-index: 110;
}

.menu .item {
  outline: none;
}

.menu-line {
  margin: var(--space-1) 0;
  border-top: 1px solid var(--line);
}

.menu-about {
  display: block;
}
</style>
