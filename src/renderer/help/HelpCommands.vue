<script setup lang="ts">
import { useCommand } from '@renderer/stores/commands'
import { defineAsyncComponent, shallowRef } from 'vue'
import ShortcutSheet from './ShortcutSheet.vue'
import TermsDialog from './TermsDialog.vue'

const ManualDialog = defineAsyncComponent(() => import('./ManualDialog.vue'))

const showsKeys = shallowRef(false)
const showsTerms = shallowRef(false)
const showsManual = shallowRef(false)
useCommand('help-keys', () => (showsKeys.value = true))
useCommand('help-terms', () => (showsTerms.value = true))
useCommand('help-manual', () => (showsManual.value = true))
</script>

<template>
  <ShortcutSheet v-if="showsKeys" v-model:open="showsKeys" />
  <TermsDialog v-if="showsTerms" v-model:open="showsTerms" />
  <ManualDialog v-if="showsManual" v-model:open="showsManual" />
</template>
