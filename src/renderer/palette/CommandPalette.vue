<script setup lang="ts">
import { useCommand } from '@renderer/stores/commands'
import { shallowRef } from 'vue'
import PaletteDialog from './PaletteDialog.vue'

const open = shallowRef(false)
useCommand('palette', () => (open.value = !open.value))
</script>

<template>
  <PaletteDialog v-if="open" v-model:open="open" />
</template>
