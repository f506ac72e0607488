<script setup lang="ts">
import { commandList, keysOf } from '@renderer/stores/commands'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiSection from '@renderer/ui/UiSection.vue'
import type { CommandInfo } from '@shared/commands'

const open = defineModel<boolean>('open')

/** In the order that fills three columns evenly. */
const MENUS: CommandInfo['menu'][] = ['Table', 'View', 'File', 'Time', 'Edit', 'Map', 'Help']
/** The map hears these itself, so they are no commands. */
const CROSSHAIR = [
  { label: 'Move the crosshair', keys: 'Arrows' },
  { label: 'Click at the crosshair', keys: 'Enter' },
  { label: 'Nudge the selected people', keys: 'Shift+Arrows' },
]

const sections = MENUS.map((menu) => {
  const commands = commandList
    .filter((command) => command.menu === menu && command.keys)
    .map(({ id, label }) => ({ label, keys: keysOf(id) }))
  return { menu, rows: menu === 'Map' ? [...CROSSHAIR, ...commands] : commands }
})
</script>

<template>
  <UiDialog v-model:open="open" title="Keyboard shortcuts" :width="940">
    <div class="sheet" tabindex="0">
      <UiSection v-for="{ menu, rows } in sections" :key="menu" :title="menu">
        <dl class="stack tight">
          <div v-for="{ label, keys } in rows" :key="label" class="row">
            <dt class="grow">{{ label }}</dt>
            <dd>
              <kbd>{{ keys }}</kbd>
            </dd>
          </div>
        </dl>
      </UiSection>
    </div>
  </UiDialog>
</template>

<style scoped>
.sheet {
  columns: 250px;
  column-gap: 32px;
  outline: none;
}

.sheet > * {
  margin-bottom: var(--space-4);
  break-inside: avoid;
}
</style>
