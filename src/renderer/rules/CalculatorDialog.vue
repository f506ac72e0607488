<script setup lang="ts">
import { useCommand } from '@renderer/stores/commands'
import UiDialog from '@renderer/ui/UiDialog.vue'
import { defineAsyncComponent, shallowRef } from 'vue'

const RulesCalculator = defineAsyncComponent(() => import('./RulesCalculator.vue'))
const open = shallowRef(false)
useCommand('help-calculator', () => (open.value = true))
</script>

<template>
  <UiDialog v-if="open" v-model:open="open" title="Calculator" :width="1080">
    <RulesCalculator />
  </UiDialog>
</template>
