<script setup lang="ts">
import { commandList, keysOf } from '@renderer/stores/commands'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiSection from '@renderer/ui/UiSection.vue'

const open = defineModel<boolean>('open')

const withKeys = commandList.filter(({ keys }) => keys)
const menus = [...new Set(withKeys.map(({ menu }) => menu))]
</script>

<template>
  <UiDialog v-model:open="open" title="Keyboard shortcuts" :width="900">
    <div class="sheet" tabindex="0">
      <UiSection v-for="menu in menus" :key="menu" :title="menu">
        <dl class="stack tight">
          <div
            v-for="{ id, label } in withKeys.filter((c) => c.menu === menu)"
            :key="id"
            class="row"
          >
            <dt class="grow">{{ label }}</dt>
            <dd>
              <kbd>{{ keysOf(id) }}</kbd>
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
