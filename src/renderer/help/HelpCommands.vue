<script setup lang="ts">
import { useCommand } from '@renderer/stores/commands'
import { defineAsyncComponent, shallowRef } from 'vue'
import ShortcutSheet from './ShortcutSheet.vue'

const ManualDialog = defineAsyncComponent(() => import('./ManualDialog.vue'))

const showsKeys = shallowRef(false)
const showsManual = shallowRef(false)
useCommand('help-keys', () => (showsKeys.value = true))
useCommand('help-manual', () => (showsManual.value = true))
</script>

<template>
  <ShortcutSheet v-if="showsKeys" v-model:open="showsKeys" />
  <ManualDialog v-if="showsManual" v-model:open="showsManual" />
</template>
